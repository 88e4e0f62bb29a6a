#pragma once

#include "model/core/game.h"
#include "model/falling/drawn_piece.h"
#include "model/falling/falling_keymap.h"
#include "model/falling/game_loop.h"

namespace baibian::falling {

/// Shows a hint as an outline on the best place that the falling piece can still reach. In a puzzle
/// it also says whether that can still be solved, and lists the keys that lead to the place.
class PieceHintPresenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList keys READ keys NOTIFY changed FINAL)

public:
    PieceHintPresenter(Game& game, FallingSession& session, GameLoop& loop,
                       const FallingKeymap& keymap, DrawnPiece& outline);

    /// Drops the hint. Call it before anything else hears that the position has changed.
    void forget();
    void handleEvent(const GameEvent& event);
    /// Returns the keys that are still to be pressed, as pairs of a key's name and what it does.
    QVariantList keys() const;

signals:
    void changed();

private:
    bool isShowingHelp() const;
    void updateHint();
    std::optional<Piece> bestReachablePlace() const;
    std::optional<std::vector<PlannedKeyPress>> keysToSolution() const;
    Game::Remark puzzleRemark() const;

    Game& m_game;
    FallingSession& m_session;
    GameLoop& m_loop;
    const FallingKeymap& m_keymap;
    DrawnPiece& m_outline;
    bool m_wasAsked = false; // It is true if the player has asked for a hint for the current piece.
    bool m_hasAdvice = false;
    std::optional<Piece> m_target;
    std::optional<std::vector<PlannedKeyPress>> m_route;
};

} // namespace baibian::falling
