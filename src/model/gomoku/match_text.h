#pragma once

#include "model/inarow/match_status.h"

#include <QCoreApplication>

namespace baibian::gomoku {

/// The words around the board, for a match or a puzzle.
class MatchText {
    Q_DECLARE_TR_FUNCTIONS(MatchText)

public:
    /// `puzzle` is the index of the open puzzle, or -1 during a match.
    MatchText(const inarow::MatchSession& session, const inarow::MatchStatus& status, int puzzle)
        : m_session(session), m_status(status), m_puzzle(puzzle)
    {
    }

    QString caption() const;
    QString instruction() const;
    /// Describes how the game ended, or returns an empty string while it is on.
    QString result() const;

private:
    const inarow::MatchSession& m_session;
    const inarow::MatchStatus& m_status;
    int m_puzzle;
};

} // namespace baibian::gomoku
