#pragma once

#include "model/core/game_with_setup.h"
#include "model/falling/high_scores.h"
#include "model/falling/keymap_model.h"
#include "model/falling/scoreboard.h"
#include "model/falling/well_model.h"

#include <QAction>

namespace baibian::falling {

/// Joins the parts of Falling Blocks. Every mode keeps a game of its own.
class FallingGame final : public baibian::GameWithSetup {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::falling::GameLoop* loop READ loop CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Scoreboard* scoreboard READ scoreboard CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::HighScores* highScores READ highScores CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::KeymapModel* keymap READ keymap CONSTANT FINAL)
    Q_PROPERTY(
        baibian::falling::HandlingSettings* handlingSettings READ handlingSettings CONSTANT FINAL)
    Q_PROPERTY(QStringList modeTitles READ modeTitles CONSTANT FINAL)
    Q_PROPERTY(int mode READ modeIndex WRITE setModeIndex NOTIFY headingChanged FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY headingChanged FINAL)
    Q_PROPERTY(int startLevel READ startLevel WRITE setStartLevel NOTIFY headingChanged FINAL)
    Q_PROPERTY(int highestStartLevel READ highestStartLevel NOTIFY headingChanged FINAL)

public:
    using Rules = falling::Rules;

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
    /// matched by `scanCode`, since Shift can change the key code while the key is down.
    Q_INVOKABLE bool pressKey(int key, int scanCode, bool repeats);
    Q_INVOKABLE void releaseKey(int key, int scanCode);

    QString id() const override { return gameId<Rules>(); }
    QString title() const override { return tr("Falling Blocks"); }
    QString newPuzzleText() const override { return tr("New game"); }
    QString answerText() const override;
    FallingSession* session() override { return &m_session; }
    QString heading() const override { return modeTitles().at(modeIndex()); }
    QString caption() const override;

    void resume() override;
    void newPuzzle() override;
    void hint() override;
    void showAnswer() override { m_loop.setWatching(!m_loop.isWatching()); }
    /// The game always takes C, so that a player who is used to it as Hold never turns on the coach
    /// by accident.
    bool takesKey(Qt::Key key) const override
    {
        return key == Qt::Key_C || m_keymap.controlOf(key).has_value();
    }
    void openCode(const QString& payload) override;

    QList<QAction*> commands() override { return {&m_pauseAction, setupAction()}; }
    QList<QAction*> options() override { return {&m_patternsAction}; }

private:
    const Mode& mode() const { return *m_loop.controller().position().mode; }
    Position freshGame(const Mode& mode) const;
    void openMode(const Mode& mode, const std::function<void()>& then = [] {});
    void setUpActions();
    void updateActions();

    Settings& m_settings;
    FallingSession m_session;
    HandlingSettings m_handlingSettings;
    KeymapModel m_keymap;
    GameLoop m_loop;
    PieceHintPresenter m_hints;
    WellModel m_well;
    Scoreboard m_scoreboard;
    HighScores m_highScores;

    QAction m_pauseAction;
    QAction m_patternsAction;
};

} // namespace baibian::falling
