#pragma once

#include "model/core/game.h"

namespace baibian {

/// What the games' guides share: a voice, and the coach's turn at it.
class HintPresenter : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    struct Remark {
        Game::Tone tone = Game::Plain;
        QString text;
    };

    HintPresenter(const Session& session, Game& voice);

    static Remark freshStart()
    {
        return {Game::Plain, tr("A fresh start. Undo brings back the game before.")};
    }
    static Remark answered()
    {
        return {Game::Plain,
                tr("That was the answer. Undo takes it back, so that you can try it.")};
    }

    void say(const Remark& remark);
    /// Turning the coach off takes it back.
    void sayAsCoach(const Remark& remark);
    /// For a new position of a game in play, unless the coach is about to speak of it.
    void sayAfterMove(const Remark& remark);

private:
    const Session& m_session;
    Game& m_voice;
    bool m_isCoachSpeaking = false;
};

} // namespace baibian
