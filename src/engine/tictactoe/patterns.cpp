#include "engine/tictactoe/patterns.h"

#include <algorithm>

namespace baibian::tictactoe {
namespace {

// Given how often each Line can be had with one more mark.
Line lineBefore(const std::array<int, lineKinds>& ways)
{
    const auto waysTo = [&](auto... lines) {
        return (ways[static_cast<std::size_t>(lines)] + ...);
    };
    if (const int fives = waysTo(Line::Five); fives > 0)
        return fives > 1 ? Line::OpenFour : Line::Four;
    if (const int openFours = waysTo(Line::OpenFour); openFours > 0)
        return openFours > 1 ? Line::WideThree : Line::OpenThree;
    if (waysTo(Line::Four) > 0)
        return Line::ClosedThree;
    if (const int openThrees = waysTo(Line::OpenThree, Line::WideThree); openThrees > 0)
        return openThrees > 2 ? Line::WideTwo : Line::OpenTwo;
    if (waysTo(Line::ClosedThree) > 0)
        return Line::ClosedTwo;
    if (waysTo(Line::OpenTwo, Line::WideTwo) > 0)
        return Line::OpenOne;
    return waysTo(Line::ClosedTwo, Line::OpenOne, Line::ClosedOne) > 0 ? Line::ClosedOne
                                                                       : Line::Dead;
}

} // namespace

std::vector<Line> lineTable(int row)
{
    const int reach = row - 1;
    std::vector<int> powers{1};
    while (std::ssize(powers) <= 2 * reach)
        powers.push_back(3 * powers.back());

    // One more mark makes a higher number, so going down finds every successor ready.
    std::vector<Line> table(powers.back());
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
        table[number] = run >= row ? Line::Five : lineBefore(ways);
    }
    return table;
}

Threat threatOf(const std::array<Line, 4>& lines)
{
    const auto count = [&](Line least, Line most) {
        return std::ranges::count_if(lines,
                                     [&](Line line) { return line >= least && line <= most; });
    };
    const auto fours = count(Line::Four, Line::Four);
    const auto threes = count(Line::OpenThree, Line::WideThree);
    const auto extras = count(Line::OpenTwo, Line::ClosedThree);
    if (count(Line::Five, Line::Five) > 0)
        return Threat::Five;
    if (count(Line::OpenFour, Line::OpenFour) > 0 || fours > 1)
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
        return count(Line::ClosedThree, Line::ClosedThree) > 0 ? Threat::ClosedThreePlus
                                                               : Threat::TwoTwos;
    return Threat::None;
}

} // namespace baibian::tictactoe
