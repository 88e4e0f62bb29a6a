#pragma once

#include "model/core/game.h"
#include "model/falling/falling_progress.h"
#include "model/falling/high_scores.h"
#include "model/falling/keymap_model.h"
#include "model/falling/scoreboard.h"
#include "model/falling/well_model.h"

#include <QAction>

namespace baibian::falling {

/// The Falling Blocks game. It owns the game's parts, and every mode has its own saved game.
class FallingGame final : public baibian::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::falling::GameLoop* loop READ loop CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Scoreboard* scoreboard READ scoreboard CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::HighScores* highScores READ highScores CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::KeymapModel* keymap READ keymap CONSTANT FINAL)
    Q_PROPERTY(
        baibian::falling::HandlingSettings* handlingSettings READ handlingSettings CONSTANT FINAL)
    Q_PROPERTY(QStringList modeTitles READ modeTitles CONSTANT FINAL)
    Q_PROPERTY(int mode READ modeIndex WRITE setModeIndex NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    Q_PROPERTY(int startLevel READ startLevel WRITE setStartLevel NOTIFY changed FINAL)
    Q_PROPERTY(int highestStartLevel READ highestStartLevel NOTIFY changed FINAL)

public:
    static QString staticId() { return gameId<Rules>(); }

    explicit FallingGame(const AppServices& services);

    GameLoop* loop() { return &m_loop; }
    WellModel* well() { return &m_well; }
    Scoreboard* scoreboard() { return &m_scoreboard; }
    HighScores* highScores() { return &m_highScores; }
    KeymapModel* keymap() { return &m_keymap; }
    HandlingSettings* handlingSettings() { return &m_handlingSettings; }

    /// Returns the modes' names, in the order of modes().
    static QStringList modeTitles();
    int modeIndex() const { return static_cast<int>(&mode() - modes().data()); }
    void setModeIndex(int index);
    QString goal() const;
    /// Returns the level at which the next game starts.
    int startLevel() const;
    void setStartLevel(int level);
    int highestStartLevel() const { return mode().highestStartLevel; }

    /// Handles a key press, and returns false if the game does not use the key. Its release is
    /// matched by `scanCode`, since Shift can change the key code while the key is down. `text` is
    /// what the key types.
    Q_INVOKABLE bool pressKey(int key, int scanCode, bool repeats, const QString& text = {});
    Q_INVOKABLE void releaseKey(int key, int scanCode);

    QString title() const override { return tr("Falling Blocks"); }
    FallingSession* session() override { return &m_session; }
    QString heading() const override { return modeTitles().at(modeIndex()); }
    QString caption() const override;

    void retranslate() override { m_keymap.refresh(); }
    bool usesKey(int key) const override { return m_keymap.controlOf(key).has_value(); }
    void reportProgress(const std::function<void(const GameProgress&)>& done) override
    {
        reportFromRecords(FallingProgress::of, done);
    }
    void newPuzzle() override;
    void hint() override;
    void showAnswer() override { m_loop.setWatching(!m_loop.isWatching()); }
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

private:
    void resume() override;
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    const Mode& mode() const { return *m_loop.controller().position().mode; }
    Position freshGame(const Mode& mode) const;
    void openMode(const Mode& mode, const std::function<void()>& done = [] {});

    FallingSession m_session;
    HandlingSettings m_handlingSettings;
    KeymapModel m_keymap;
    GameLoop m_loop;
    PieceHintPresenter m_hints;
    WellModel m_well;
    Scoreboard m_scoreboard;
    HighScores m_highScores;
};

} // namespace baibian::falling
