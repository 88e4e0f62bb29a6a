#pragma once

#include <cstdint>

namespace baibian::inarow {

/// The state of a Swap2 opening. The first player lays two black stones and a white one. The second
/// takes a colour, or lays one more of each and leaves the choice to the first.
///
/// A seat is a player, whatever their colour: 0 for the one who begins, and 1 for the other.
class Swap2 {
public:
    enum class Stage : std::uint8_t { Over, LayThree, FirstChoice, LayTwo, SecondChoice };
    enum class Choice : std::uint8_t { TakeBlack, TakeWhite, LayTwoMore };

    static Swap2 begun()
    {
        Swap2 opening;
        opening.m_stage = Stage::LayThree;
        return opening;
    }

    Stage stage() const { return m_stage; }
    bool isOver() const { return m_stage == Stage::Over; }
    bool awaitsChoice() const
    {
        return m_stage == Stage::FirstChoice || m_stage == Stage::SecondChoice;
    }
    /// Returns the seat that has to act, while the opening is not over.
    int actingSeat() const
    {
        return m_stage == Stage::FirstChoice || m_stage == Stage::LayTwo ? 1 : 0;
    }
    int blackSeat() const { return m_blackSeat; }

    /// Goes on to the next stage if the board now has enough stones.
    void countStones(int stones)
    {
        if (m_stage == Stage::LayThree && stones == 3)
            m_stage = Stage::FirstChoice;
        else if (m_stage == Stage::LayTwo && stones == 5)
            m_stage = Stage::SecondChoice;
    }

    /// Returns false, and changes nothing, if this choice is not open now.
    bool choose(Choice choice)
    {
        if (choice == Choice::LayTwoMore ? m_stage != Stage::FirstChoice : !awaitsChoice())
            return false;
        if (choice != Choice::LayTwoMore)
            m_blackSeat = choice == Choice::TakeBlack ? actingSeat() : 1 - actingSeat();
        m_stage = choice == Choice::LayTwoMore ? Stage::LayTwo : Stage::Over;
        return true;
    }

private:
    Stage m_stage = Stage::Over;
    int m_blackSeat = 0;
};

} // namespace baibian::inarow
