#pragma once

#include "model/core/game.h"

namespace baibian {

/// The base of the classes that show a solver's advice, as marks on the board and a sentence.
class HintPresenter : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    void handleEvent(const GameEvent& event);

signals:
    void changed();

protected:
    using Remark = Game::Remark;

    HintPresenter(Session& session, Game& game) : m_session(session), m_game(game) {}

    virtual void followPosition(const GameEvent& event) = 0;
    virtual void takeAdvice(HelpRequest request) = 0;
    virtual Remark afterRestart() const
    {
        return {Game::Plain, tr("A fresh start. Undo brings back the game before.")};
    }
    static Remark afterAnswer()
    {
        return {Game::Plain,
                tr("That was the answer. Undo takes it back, so that you can try it.")};
    }

    void say(const Game::RemarkSource& remark);
    /// Shows the remark only while the coach is on, and marks the attempt as assisted.
    void sayAsCoach(const Game::RemarkSource& remark);
    /// Shows the remark for a new position, unless the coach is about to comment on that.
    void sayAfterMove(const Game::RemarkSource& remark);

private:
    void announceCoach();
    Session& m_session;
    Game& m_game;
    bool m_isCoachSpeaking = false;
};

} // namespace baibian
