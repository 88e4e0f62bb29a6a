#pragma once

#include "files/core/import_source.h"
#include "files/core/puzzle_code.h"
#include "model/core/command.h"
#include "model/core/home/game_progress.h"
#include "model/core/session.h"

namespace baibian {

/// What a game has made of a file, a paste or a puzzle code. Both functions are empty if there is
/// nothing to play.
struct ImportResult {
    ImportReport report;
    std::function<void()> show; ///< This puts the imported puzzle on the board.
    std::function<void()> keep; ///< This stores it for later, without changing what is showing.
    bool hasWarning = false; ///< The report's summary is a warning, although nothing was left out.
};

/// The base class of the games. A game owns its session and its models, passes each GameEvent to
/// them in a fixed order, and defines its commands.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString id READ id CONSTANT FINAL)
    Q_PROPERTY(QString title READ title CONSTANT FINAL)
    Q_PROPERTY(baibian::Session* session READ session CONSTANT FINAL)
    Q_PROPERTY(baibian::Notices* notices READ notices CONSTANT FINAL)
    Q_PROPERTY(baibian::Player* player READ player CONSTANT FINAL)
    Q_PROPERTY(baibian::PlayerRoster* players READ players CONSTANT FINAL)
    Q_PROPERTY(QString homeCardFile READ homeCardFile CONSTANT FINAL)
    Q_PROPERTY(QString heading READ heading NOTIFY changed FINAL)
    Q_PROPERTY(QString caption READ caption NOTIFY changed FINAL)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged FINAL)
    Q_PROPERTY(QString spokenMessage READ spokenMessage NOTIFY messageChanged FINAL)
    Q_PROPERTY(Tone tone READ tone NOTIFY messageChanged FINAL)
    Q_PROPERTY(int hintStep READ hintStep NOTIFY messageChanged FINAL)
    Q_PROPERTY(int hintStepCount READ hintStepCount CONSTANT FINAL)

public:
    enum Tone { Plain, Good, Warning };
    Q_ENUM(Tone)

    /// A sentence to show under the board.
    struct Remark {
        Tone tone = Plain;
        QString text;
        /// This says where the marks that the text speaks of are. Only screen readers get it.
        QString spokenLocation;
    };
    /// Remarks are kept as functions, so that they can be made again in another language.
    using RemarkSource = std::function<Remark()>;

    /// Returns the game's id, which also names its icon, its folder of saves and its QML files.
    QString id() const { return m_setupScreen.game(); }
    /// Returns the path of one of the game's QML files, such as "chips/ChipsHelp.qml" for "Help".
    Q_INVOKABLE QString qmlFile(const QString& name) const
    {
        return id() + '/' + id().front().toUpper() + id().mid(1) + name + ".qml";
    }
    virtual QString title() const = 0;
    virtual Session* session() = 0;
    /// Returns the name of the open puzzle. The caption is the small line above it.
    virtual QString heading() const = 0;
    virtual QString caption() const = 0;

    QString message() const { return m_remark.text; }
    QString spokenMessage() const
    {
        return (m_remark.text + ' ' + m_remark.spokenLocation).trimmed();
    }
    Tone tone() const { return m_remark.tone; }
    void say(const RemarkSource& source);

    Notices* notices() const { return &m_services.notices; }
    Player* player() const { return &m_services.player; }
    PlayerRoster* players() const { return &m_services.players; }
    /// Returns the screen of the game's levels or settings, which Ctrl+L opens.
    AppScreen& setupScreen() { return m_setupScreen; }
    const CommandList& commands() const { return m_commands; }
    Q_INVOKABLE baibian::Command* command(const QString& id) const { return m_commands.find(id); }

    /// Connects the game to its session and opens its last puzzle. Later calls do nothing.
    void start();
    bool hasStarted() const { return m_hasStarted; }
    /// Brings the commands, the heading and the caption up to date.
    void refresh();
    /// Makes every stored text again, after a change of language.
    virtual void retranslate() { say(m_remarkSource); }
    /// Ends a drag or a similar gesture without making a move, and returns false if there is none.
    virtual bool cancelGesture() { return false; }

    /// Whether the player has bound this key to one of the game's controls.
    virtual bool usesKey(int /*key*/) const { return false; }

    Q_INVOKABLE virtual void newPuzzle() = 0;
    virtual void hint() { session()->requestHelp(HelpRequest::Hint); }
    /// Returns how many steps a hint has, or 0 if it comes all at once.
    virtual int hintStepCount() const { return 0; }
    /// Returns how many of those steps have been shown. Each step comes with a new message.
    virtual int hintStep() const { return 0; }
    virtual void showAnswer() { session()->requestHelp(HelpRequest::Answer); }
    /// Puts a puzzle code on the clipboard, or tells the player that there is none if it is empty.
    void copyCode(const QString& code) const;

    /// Reports that something of the player's has been removed. The notice's button and the Edit
    /// menu then offer to run `undo`, and so does Ctrl+Z until the next move.
    void offerUndo(const QString& message, const std::function<void()>& undo);

    /// Returns the QML file of a card that the game adds to the home screen, if it has one.
    virtual QString homeCardFile() const { return {}; }
    /// Passes the game's part of the progress page to `done`, perhaps later.
    virtual void reportProgress(const std::function<void(const GameProgress&)>& done) = 0;

    /// Returns the game's files and folders of which each player has their own.
    virtual QStringList playerFiles() const;
    /// Returns the beginnings of the keys of those settings that are progress, and not preferences.
    virtual QStringList progressSettings() const { return {id() + "/seenAnswers"}; }
    /// Returns the game's folders whose files all players share.
    virtual QStringList sharedFolders() const { return {}; }
    /// Looks for files that an import has added to sharedFolders().
    virtual void rescanSharedFolders() {}

    /// Returns the name of the game's files in the Open dialog, or an empty string if it has none.
    virtual QString fileKind() const { return {}; }
    virtual QStringList filePatterns() const { return {}; }
    /// This and the next three functions run on the Importer's thread, and must not use the game's
    /// state.
    virtual ImportMatch matchImport(const ImportSource& /*source*/, bool /*isShowing*/) const
    {
        return ImportMatch::None;
    }
    virtual ImportResult readImport(const ImportSource& /*source*/, const std::stop_token& /*stop*/)
    {
        return {};
    }
    virtual bool ownsCode(const PuzzleCode& code) const { return code.game == id(); }
    virtual ImportResult readCode(const QString& payload, const std::stop_token& stop) = 0;

signals:
    /// Passes an event on to QML, after the game's own models have handled it.
    void happened(const baibian::GameEvent& event);
    void changed();
    void messageChanged();
    void openRequested();
    /// Asks the window to show the game with this id instead, if this game's board is showing.
    void otherGameRequested(const QString& id);

protected:
    Game(const AppServices& services, const QString& id, const QString& setupFile);

    Settings& settings() const { return m_services.settings; }
    /// Passes the progress that `progressOf` finds in the records to `done`, once they are read.
    void reportFromRecords(GameProgress (*progressOf)(const Records&),
                           const std::function<void(const GameProgress&)>& done);
    /// Closes all of the game's screens.
    void showBoard() { m_services.screens.closeScreensOf(id()); }

    /// Opens the puzzle that was open last time.
    virtual void resume() = 0;
    virtual void handleEvent(const GameEvent& event) = 0;
    /// Adds the game's own commands to the shared ones, and adapts those.
    virtual void defineCommands(CommandSpecs& specs) = 0;

private:
    CommandSpecs sharedCommands();
    void undoRemoval();

    AppServices m_services;
    AppScreen m_setupScreen;
    CommandList m_commands;
    RemarkSource m_remarkSource;
    Remark m_remark;
    QList<std::function<void()>> m_removalUndos;
    qsizetype m_removalsBeforeLastMove = 0;
    bool m_hasStarted = false;
};

} // namespace baibian
