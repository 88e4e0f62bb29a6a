#include "engine/tictactoe/move_list.h"

#include <algorithm>

namespace baibian::tictactoe {

MoveList MoveList::sensible(const Field& field)
{
    const Mark player = field.turn();
    const Mark rival = otherThan(player);
    MoveList moves;
    if (field.count(player, Threat::Five) > 0) {
        moves.add(field.find(player, Threat::Five), 0);
    } else if (field.count(rival, Threat::Five) > 0) {
        moves.add(field.find(rival, Threat::Five), 0);
    } else if (field.count(player, Threat::OpenFour) > 0) {
        return threatening(field, Threat::OpenFour);
    } else if (field.count(rival, Threat::OpenFour) > 0) {
        const Spot target = field.find(rival, Threat::OpenFour);
        for (const Spot spot : field.spots()) {
            if (field.threat(player, spot) >= Threat::Four
                || (field.threat(rival, spot) >= Threat::Four
                    && field.hinders(spot, rival, target)))
                moves.add(spot, field.promise(spot));
        }
    } else {
        for (const Spot spot : field.spots()) {
            if (field.isFree(spot))
                moves.add(spot, field.promise(spot));
        }
    }
    return moves;
}

MoveList MoveList::threatening(const Field& field, Threat least)
{
    MoveList moves;
    for (const Spot spot : field.spots()) {
        if (field.threat(field.turn(), spot) >= least)
            moves.add(spot, field.promise(spot));
    }
    return moves;
}

void MoveList::putFirst(Spot spot)
{
    constexpr int highestPromise = 1 << 20;
    for (int& entry : std::span(m_entries).first(m_size)) {
        if (spotIn(entry) == spot)
            entry = highestPromise * (1 << spotBits) + spot;
    }
}

Spot MoveList::takeBest()
{
    int& best = *std::ranges::max_element(std::span(m_entries).first(m_size));
    return spotIn(std::exchange(best, m_entries[--m_size]));
}

} // namespace baibian::tictactoe
