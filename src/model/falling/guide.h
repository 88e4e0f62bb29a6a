#pragma once

#include "model/falling/runner.h"

namespace baibian::falling {

/// Keeps a hint's outline on a good place that the piece can still reach.
class Guide : public QObject {
    Q_OBJECT

public:
    Guide(FallingSession& session, const Runner& runner);

    const std::optional<Piece>& target() const { return m_target; }

signals:
    void changed();

private:
    void aim();

    FallingSession& m_session;
    const Runner& m_runner;
    bool m_wasAsked = false; // For the present piece.
    std::optional<Piece> m_target;
};

} // namespace baibian::falling
