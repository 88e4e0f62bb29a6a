#pragma once

#include "engine/gomoku/review.h"
#include "files/core/worker_thread.h"
#include "paint/gomoku/diagram.h"

namespace baibian::gomoku {

/// Finds the best moves of a position in the background, and shows them as markers and as words.
class BestMovesSearch : public QObject {
    Q_OBJECT

public:
    void start(const Board& board);
    void clear();

    /// Whether a search is running or has ended since the last clear().
    bool isActive() const { return m_board.has_value(); }
    void addMarkersTo(Diagram& diagram) const;
    QString headline() const;
    /// Says what is proved, or else lists the moves with their guessed chances.
    QString detail() const;

signals:
    void finished();

private:
    std::optional<Board> m_board;
    std::optional<BestMoves> m_found;
    BestMoveFinder m_finder{1}; // Only m_job uses this, so it is declared before m_job.
    LatestJobRunner m_job;
};

} // namespace baibian::gomoku
