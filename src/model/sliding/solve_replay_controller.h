#pragma once

#include "model/core/replay_player.h"
#include "model/sliding/sliding_session.h"

#include <QSizeF>

namespace baibian::sliding {

/// The screen that replays one solve in its own time.
class SolveReplayController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::ReplayPlayer* player READ player CONSTANT FINAL)
    Q_PROPERTY(QSizeF size READ size NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList places READ places NOTIFY moved FINAL)
    Q_PROPERTY(QVariantList figures READ figures NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList rowTimes READ rowTimes NOTIFY changed FINAL)
    Q_PROPERTY(int presentRow READ presentRow NOTIFY moved FINAL)

public:
    SolveReplayController(SlidingSession& session, const AppServices& services);

    /// Reads a solve from the archive, opens the screen and starts playing.
    void show(const Record& solve);
    void close() { m_screen.setShown(false); }
    bool isShown() const { return m_screen.isShown(); }

    ReplayPlayer* player() { return &m_player; }
    QSizeF size() const;
    /// Returns the column and the row of each tile, in the order of their numbers.
    QVariantList places() const;
    /// These return pairs of a title and a value.
    QVariantList figures() const;
    QVariantList rowTimes() const;
    /// Returns the index in rowTimes() of the row that is being solved at this step.
    int presentRow() const;

    /// Returns the board and the moves in the notation that solvers exchange, on two lines.
    QString text() const;
    Q_INVOKABLE void copyText() const;

signals:
    void changed();
    void moved();

private:
    void load(const ArchivedGame<Rules>& game);
    void searchShortest();

    SlidingSession& m_session;
    Notices& m_notices;
    AppScreen m_screen;
    ReplayPlayer m_player;
    Record m_solve;
    Line m_moves;
    std::vector<Board> m_boards{
        Board(Size())}; // This has the start, and the board after each move.
    std::vector<std::chrono::milliseconds> m_times;
    std::vector<std::size_t> m_rowEnds;
    std::optional<int> m_shortest;
    LatestJobRunner m_search;
};

} // namespace baibian::sliding
