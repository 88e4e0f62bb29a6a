#pragma once

#include "model/core/session.h"

class QAction;
class QMimeData;
class QUndoStack;

namespace baibian {

/// Asks the player where a file should go.
struct SaveRequest {
    QString kind;
    QString suffix;
    QString name; ///< Someone's text, to base the file's name on.
    std::function<void(const QString& path)> save;
};

/// One game, as the shell, the menus and the shared frame see it.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(QString id READ id CONSTANT FINAL)
    Q_PROPERTY(QString title READ title CONSTANT FINAL)
    Q_PROPERTY(QString newPuzzleText READ newPuzzleText NOTIFY menuChanged FINAL)
    Q_PROPERTY(baibian::Session* session READ session CONSTANT FINAL)
    Q_PROPERTY(QString heading READ heading NOTIFY headingChanged FINAL)
    Q_PROPERTY(QString caption READ caption NOTIFY headingChanged FINAL)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged FINAL)
    Q_PROPERTY(Tone tone READ tone NOTIFY messageChanged FINAL)

public:
    enum Tone { Plain, Good, Warning };
    Q_ENUM(Tone)

    /// Also names its icon, its folder of saves, and its QML files.
    virtual QString id() const = 0;
    virtual QString title() const = 0;
    virtual QString newPuzzleText() const = 0;
    virtual Session* session() = 0;

    /// The name of the open puzzle, and the small line above it.
    virtual QString heading() const = 0;
    virtual QString caption() const = 0;
    /// What the game has to say about the position, under the board.
    QString message() const { return m_message; }
    Tone tone() const { return m_tone; }
    void say(Tone tone, const QString& message);

    /// Opens what was open last time. The shell calls it when the game is first shown.
    virtual void resume() = 0;
    Q_INVOKABLE virtual void newPuzzle() = 0;
    Q_INVOKABLE virtual void hint() { session()->request(Session::Request::Hint); }
    Q_INVOKABLE virtual void showAnswer() { session()->showAnswer(); }
    /// What its menu calls that.
    virtual QString answerText() const { return tr("Show &answer"); }
    /// Whether it plays with a key that the menus would otherwise take.
    virtual bool takesKey(Qt::Key /*key*/) const { return false; }

    /// While it shows an editor, Undo and Redo go to this and not to the session.
    virtual QUndoStack* editHistory() { return nullptr; }
    /// Of what it shows. Empty if that is no puzzle yet.
    virtual QString puzzleCode() { return session()->puzzleCode(); }

    /// What it calls its files, and their patterns, such as "*.txt". A game may have none.
    virtual QString fileKind() const { return {}; }
    virtual QStringList filePatterns() const { return {}; }
    /// Whether a file that starts with these bytes is surely one of its own, whatever its name.
    virtual bool recognises(const QByteArray& /*head*/) const { return false; }
    /// Both leave the present puzzle alone if they fail, and give a notice.
    virtual void openFile(const QString& /*path*/) {}
    virtual void openCode(const QString& payload) = 0;
    /// What opens something else that was pasted or dropped, or nothing if it isn't for this game.
    using Opener = std::function<void()>;
    virtual Opener openerOf(const QMimeData& data, bool isShowing);

    /// What it adds to the Game menu: commands, and then settings.
    virtual QList<QAction*> commands() = 0;
    virtual QList<QAction*> options() = 0;

signals:
    /// It has opened a file or a code.
    void wantsToBeShown();
    /// The player should be asked for one of its files.
    void wantsFile();
    void wantsToSave(const baibian::SaveRequest& request);
    void wantsToCopy(const QString& code);
    void headingChanged();
    void messageChanged();
    /// Its texts for the menus, the keys that it takes, or its editHistory().
    void menuChanged();

private:
    QString m_message;
    Tone m_tone = Plain;
};

} // namespace baibian
