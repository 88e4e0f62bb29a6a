#pragma once

#include "model/falling/game_loop.h"

namespace baibian::falling {

/// Chooses where to draw a hint's outline: on the best place that the falling piece can still
/// reach.
class PieceHintPresenter : public QObject {
    Q_OBJECT

public:
    PieceHintPresenter(FallingSession& session, const GameLoop& loop);

    void handleEvent(const GameEvent& event);
    const std::optional<Piece>& target() const { return m_target; }

signals:
    void changed();

private:
    void aim();

    FallingSession& m_session;
    const GameLoop& m_loop;
    bool m_wasAsked = false; // It is true if the player has asked for a hint for the current piece.
    std::optional<Piece> m_target;
};

} // namespace baibian::falling
