#include "engine/inarow/patterns.h"

#include <algorithm>

namespace baibian::inarow {
namespace {

// Classifies a line from `ways`, which counts how many further marks would turn it into each
// pattern.
LinePattern patternFromSuccessors(const std::array<int, lineKinds>& ways)
{
    const auto waysTo = [&](auto... lines) {
        return (ways[static_cast<std::size_t>(lines)] + ...);
    };
    if (const int fives = waysTo(LinePattern::Five); fives > 0)
        return fives > 1 ? LinePattern::OpenFour : LinePattern::Four;
    if (const int openFours = waysTo(LinePattern::OpenFour); openFours > 0)
        return openFours > 1 ? LinePattern::WideThree : LinePattern::OpenThree;
    if (waysTo(LinePattern::Four) > 0)
        return LinePattern::ClosedThree;
    if (const int openThrees = waysTo(LinePattern::OpenThree, LinePattern::WideThree);
        openThrees > 0)
        return openThrees > 2 ? LinePattern::WideTwo : LinePattern::OpenTwo;
    if (waysTo(LinePattern::ClosedThree) > 0)
        return LinePattern::ClosedTwo;
    if (waysTo(LinePattern::OpenTwo, LinePattern::WideTwo) > 0)
        return LinePattern::OpenOne;
    return waysTo(LinePattern::ClosedTwo, LinePattern::OpenOne, LinePattern::ClosedOne) > 0
               ? LinePattern::ClosedOne
               : LinePattern::Dead;
}

} // namespace

std::vector<LinePattern> lineTable(int row, int reach, bool isExact)
{
    std::vector<int> powers{1};
    while (std::ssize(powers) <= 2 * reach)
        powers.push_back(3 * powers.back());

    // Adding a mark raises the number, so filling the table downwards means that every successor is
    // already classified.
    std::vector<LinePattern> table(powers.back());
    for (int number = powers.back() - 1; number >= 0; --number) {
        const auto digit = [&](int place) { return number / powers[place] % 3; };
        int run = 1;
        for (int place = reach - 1; place >= 0 && digit(place) == 1; --place)
            ++run;
        for (int place = reach; place < 2 * reach && digit(place) == 1; ++place)
            ++run;

        std::array<int, lineKinds> ways{};
        for (int place = 0; place < 2 * reach; ++place) {
            if (digit(place) == 0)
                ++ways[static_cast<std::size_t>(table[number + powers[place]])];
        }
        if (run < row)
            table[number] = patternFromSuccessors(ways);
        else
            table[number] = run > row && isExact ? LinePattern::Overline : LinePattern::Five;
    }
    return table;
}

Threat threatOf(const std::array<LinePattern, 4>& lines)
{
    const auto count = [&](LinePattern least, LinePattern most) {
        return std::ranges::count_if(
            lines, [&](LinePattern line) { return line >= least && line <= most; });
    };
    const auto fours = count(LinePattern::Four, LinePattern::Four);
    const auto threes = count(LinePattern::OpenThree, LinePattern::WideThree);
    const auto extras = count(LinePattern::OpenTwo, LinePattern::ClosedThree);
    if (count(LinePattern::Five, LinePattern::Five) > 0)
        return Threat::Five;
    if (count(LinePattern::OpenFour, LinePattern::OpenFour) > 0 || fours > 1)
        return Threat::OpenFour;
    if (fours > 0 && threes > 0)
        return Threat::FourAndThree;
    if (fours > 0)
        return extras > 0 ? Threat::FourPlus : Threat::Four;
    if (threes > 1)
        return Threat::TwoThrees;
    if (threes > 0)
        return extras > 0 ? Threat::ThreePlus : Threat::Three;
    if (extras > 1)
        return count(LinePattern::ClosedThree, LinePattern::ClosedThree) > 0
                   ? Threat::ClosedThreePlus
                   : Threat::TwoTwos;
    return Threat::None;
}

} // namespace baibian::inarow
