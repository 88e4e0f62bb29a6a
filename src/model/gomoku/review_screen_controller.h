#pragma once

#include "model/core/app_services.h"
#include "model/gomoku/best_moves_search.h"
#include "model/gomoku/game_with_players.h"
#include "model/gomoku/move_review_model.h"
#include "model/gomoku/point_model.h"

namespace baibian::gomoku {

/// Backs the review screen, which steps through a game and tries variations from any of its moves.
class ReviewScreenController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::gomoku::PointModel* points READ points CONSTANT FINAL)
    Q_PROPERTY(baibian::gomoku::MoveReviewModel* moves READ moves CONSTANT FINAL)
    Q_PROPERTY(int current READ current NOTIFY changed FINAL)
    Q_PROPERTY(bool isInVariation READ isInVariation NOTIFY changed FINAL)
    Q_PROPERTY(QString turn READ turn NOTIFY changed FINAL)
    Q_PROPERTY(QString description READ description NOTIFY changed FINAL)
    Q_PROPERTY(QString headline READ headline NOTIFY changed FINAL)
    Q_PROPERTY(QString detail READ detail NOTIFY changed FINAL)

public:
    explicit ReviewScreenController(const AppServices& services);

    PointModel* points() { return &m_points; }
    MoveReviewModel* moves() { return &m_moves; }

    /// Opens the screen at the game's end. Unless the player has stepped elsewhere, it then goes to
    /// the move that decided the game.
    void show(const GameWithPlayers& game);
    bool isShown() const { return m_screen.isShown(); }

    /// Returns how many of the game's moves are on the board.
    int current() const { return m_current; }
    bool isInVariation() const { return !m_variation.empty(); }
    const GameWithPlayers& wholeGame() const { return m_game; }
    /// Names the rule and the players.
    QString description() const;
    /// Returns the moves on the board, including those of a variation.
    GameRecord shownGame() const;
    /// Returns "X" or "O", or an empty string if the shown game is over.
    QString turn() const;
    QString headline() const;
    QString detail() const;

    Q_INVOKABLE void goTo(int moves);
    /// Goes one move forward or back. Going back takes a variation's moves back first.
    Q_INVOKABLE void step(int direction);
    /// Goes to the next turning point, or to the first after the last.
    Q_INVOKABLE void nextTurningPoint();
    /// Plays a stone of a variation.
    Q_INVOKABLE void tryMove(int cell);
    Q_INVOKABLE void findBestMoves();
    void setNumbered(bool isNumbered);
    void refresh();

signals:
    void changed();

private:
    /// Returns the proved win of the player to move in the game's current position, if there is
    /// one.
    std::vector<int> winningLine() const;
    void showNewResult();

    Notices& m_notices;
    AppScreen m_screen;
    GameWithPlayers m_game;
    PointModel m_points;
    MoveReviewModel m_moves;
    BestMovesSearch m_bestMoves;
    int m_current = 0;
    std::vector<int> m_variation;
    bool m_isNumbered = false;
    bool m_jumpsToTurningPoint = false;
};

} // namespace baibian::gomoku
