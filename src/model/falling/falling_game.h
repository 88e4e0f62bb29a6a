#pragma once

#include "model/core/game_with_setup.h"
#include "model/falling/high_scores.h"
#include "model/falling/keymap.h"
#include "model/falling/scoreboard.h"
#include "model/falling/well_model.h"

#include <QAction>

namespace baibian::falling {

/// Joins the parts of Falling Blocks. Every mode keeps a game of its own.
class FallingGame final : public baibian::GameWithSetup {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::falling::Runner* runner READ runner CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::WellModel* well READ well CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Scoreboard* scoreboard READ scoreboard CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::HighScores* highScores READ highScores CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Keymap* keymap READ keymap CONSTANT FINAL)
    Q_PROPERTY(baibian::falling::Feel* feel READ feel CONSTANT FINAL)
    Q_PROPERTY(QStringList modeTitles READ modeTitles CONSTANT FINAL)
    Q_PROPERTY(int mode READ modeIndex WRITE setModeIndex NOTIFY headingChanged FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY headingChanged FINAL)
    Q_PROPERTY(int startLevel READ startLevel WRITE setStartLevel NOTIFY headingChanged FINAL)
    Q_PROPERTY(int highestStartLevel READ highestStartLevel NOTIFY headingChanged FINAL)

public:
    using Rules = falling::Rules;

    explicit FallingGame(const Services& services);

    Runner* runner() { return &m_runner; }
    WellModel* well() { return &m_well; }
    Scoreboard* scoreboard() { return &m_scoreboard; }
    HighScores* highScores() { return &m_highScores; }
    Keymap* keymap() { return &m_keymap; }
    Feel* feel() { return &m_feel; }

    /// In the order of modes(), as are the goals.
    static QStringList modeTitles();
    int modeIndex() const { return static_cast<int>(&mode() - modes().data()); }
    void setModeIndex(int index);
    QString goal() const;
    /// Of the next new game, and of the open one if it hasn't begun.
    int startLevel() const;
    void setStartLevel(int level);
    int highestStartLevel() const { return mode().highestStartLevel; }

    /// False for a key that is not the game's. A release is matched by `scanCode`, since Shift
    /// can change what a key is called while it is down.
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
    void showAnswer() override { m_runner.setWatching(!m_runner.isWatching()); }
    /// C even in Classic, where a hand that is used to holding must not call the coach.
    bool takesKey(Qt::Key key) const override
    {
        return key == Qt::Key_C || m_keymap.controlOf(key).has_value();
    }
    void openCode(const QString& payload) override;

    QList<QAction*> commands() override { return {&m_pauseAction, setupAction()}; }
    QList<QAction*> options() override { return {&m_patternsAction}; }

private:
    const Mode& mode() const { return *m_runner.controller().position().mode; }
    Position freshGame(const Mode& mode) const;
    void openMode(const Mode& mode, const std::function<void()>& then = [] {});
    void setUpActions();
    void updateActions();

    Settings& m_settings;
    FallingSession m_session;
    Feel m_feel;
    Keymap m_keymap;
    Runner m_runner;
    Guide m_guide;
    WellModel m_well;
    Scoreboard m_scoreboard;
    HighScores m_highScores;

    QAction m_pauseAction;
    QAction m_patternsAction;
};

} // namespace baibian::falling
