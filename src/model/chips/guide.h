#pragma once

#include "model/chips/chips_session.h"
#include "model/core/narrator.h"

namespace baibian::chips {

/// Puts the solver's advice into words and marks on the table.
///
/// A hint stays up while the player acts on it, turning and moving the chip that it names, and goes
/// when it has been followed or when the board changes under it.
class Guide : public Narrator {
    Q_OBJECT

public:
    Guide(ChipsSession& session, Game& voice);

    /// Says which chip; asked again, it shows where.
    void hint();

    bool pointsAt(int chip) const { return m_next && m_next->chip == chip; }
    bool asksToLift(int chip) const;
    /// Where the chip goes, once the hint has got that far.
    std::optional<Pose> targetOf(int chip) const;

signals:
    void changed();

private:
    const Position& position() const { return m_session.position(); }
    /// As at the time of the hint, but for the chips that `mayDiffer`.
    bool seatsAreUnchanged(const std::function<bool(int)>& mayDiffer = [](int) {
        return false;
    }) const;
    bool hasHint() const { return m_next || !m_lift.empty(); }
    bool hintStillHolds() const;
    void clearHint();
    void followPosition();
    void takeAdvice(Session::Request request);
    void takeHint();
    void coach();
    void sayHint();
    Remark whyThereIsNoLine() const;
    QString misfitRemark() const;

    ChipsSession& m_session;

    std::optional<Move> m_next;
    int m_hintsAwaited = 0; // A second request counts even before the first is answered.
    bool m_showsWhere = false;
    std::vector<int> m_lift;
    Seats m_seatsAtHint;
};

} // namespace baibian::chips
