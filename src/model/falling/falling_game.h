#pragma once

#include "model/falling/falling_progress_calculator.h"
#include "model/falling/game_mode_controller.h"
#include "model/falling/past_games_browser.h"
#include "model/falling/personal_best_comparison.h"
#include "model/falling/piece_hint_presenter.h"
#include "model/falling/replay_viewer.h"
#include "model/falling/stack_editor.h"

namespace baibian::falling {

/// The Falling Blocks game. It owns the game's parts and screens, and passes the keys to the loop.
class FallingGame final : public baibian::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::falling::GameLoop* loop READ loop CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::GameModeController* modeChooser READ modeChooser CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* rivalWell READ rivalWell CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Scoreboard* scoreboard READ scoreboard CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Scoreboard* rivalScoreboard READ rivalScoreboard CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::PersonalBestComparison* summary READ summary CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::PieceHintPresenter* hints READ hints CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::FallingKeymap* keymap READ keymap CONSTANT FINAL)
    Q_PROPERTY(
        baibian::falling::HandlingSettings* handlingSettings READ handlingSettings CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::PastGamesBrowser* results READ results CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::ReplayViewer* replay READ replay CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::StackEditor* editor READ editor CONSTANT FINAL)

public:
    static QString staticId() { return gameId<Rules>(); }
    explicit FallingGame(const AppServices& services);

    GameLoop* loop() { return &m_loop; }
    GameModeController* modeChooser() { return &m_modeChooser; }
    WellModel* well() { return &m_well; }
    WellModel* rivalWell() { return &m_rivalWell; }
    Scoreboard* scoreboard() { return &m_scoreboard; }
    Scoreboard* rivalScoreboard() { return &m_rivalScoreboard; }
    PersonalBestComparison* summary() { return &m_summary; }
    PieceHintPresenter* hints() { return &m_hints; }
    FallingKeymap* keymap() { return &m_keymap; }
    HandlingSettings* handlingSettings() { return &m_handlingSettings; }
    PastGamesBrowser* results() { return &m_results; }
    ReplayViewer* replay() { return &m_replay; }
    StackEditor* editor() { return &m_editor; }

    /// Handles a key press, and returns false if the game does not use the key. Its release is
    /// matched by `scanCode`, since Shift can change the key code while the key is down. `text` is
    /// what the key types.
    Q_INVOKABLE bool pressKey(int key, int scanCode, bool repeats, const QString& text = {});
    Q_INVOKABLE void releaseKey(int key, int scanCode);

    /// These return the data for the cards of the Modes and Puzzles screens.
    Q_INVOKABLE QVariantList modeCards() const;
    Q_INVOKABLE QVariantList puzzleChapters() const;
    Q_INVOKABLE int openPuzzleIndex() const { return m_modeChooser.puzzleIndex(); }
    /// Opens a mode's game, or the screen that comes before it.
    Q_INVOKABLE void chooseMode(const QString& name);
    Q_INVOKABLE void choosePuzzle(int index);
    /// Begins a match on the chosen terms, and goes to its wells.
    Q_INVOKABLE void beginMatch();
    Q_INVOKABLE void returnToBoard() { showBoard(); }

    Q_INVOKABLE void replayListedGame(int row) { replayRecord(m_results.storedRecordAt(row)); }
    /// Plays the editor's position, or else the replay's, in Practice.
    Q_INVOKABLE void practiseEditedPosition();
    Q_INVOKABLE void practiseReplayedPosition();

    QString title() const override { return tr("Falling Blocks"); }
    FallingSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;
    void retranslate() override;
    bool usesKey(int key) const override { return m_keymap.bindingOf(key).has_value(); }
    void reportProgress(const std::function<void(const GameProgress&)>& done) override
    {
        reportFromRecords(FallingProgressCalculator::of, done);
    }
    void newPuzzle() override;
    void hint() override;
    void showAnswer() override;

    ImportMatch matchImport(const ImportSource& source, bool isShowing) const override;
    ImportResult readImport(const ImportSource& source, const std::stop_token& stop) override;
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

private:
    void resume() override { m_modeChooser.resume(); }
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    void adaptSharedCommands(CommandSpecs& specs);

    const Mode& mode() const { return m_loop.mode(); }
    bool isFailedPuzzle() const;
    void retry();
    bool canReplayOpenGame() const;
    void replayOpenGame();
    void replayRecord(const Record& record);
    void practise(const std::optional<Position>& position);
    void copyPositionAsFumen();
    void copyFumen(const QString& text);

    FallingSession m_session;
    HandlingSettings m_handlingSettings;
    FallingKeymap m_keymap;
    GameLoop m_loop;
    GameModeController m_modeChooser;
    WellModel m_well;
    WellModel m_rivalWell;
    PieceHintPresenter m_hints;
    Scoreboard m_scoreboard;
    Scoreboard m_rivalScoreboard;
    PersonalBestComparison m_summary;
    PastGamesBrowser m_results;
    ReplayViewer m_replay;
    StackEditor m_editor;
    AppScreen m_keysScreen;
    AppScreen m_puzzlesScreen;
    AppScreen m_matchScreen;
};

} // namespace baibian::falling
