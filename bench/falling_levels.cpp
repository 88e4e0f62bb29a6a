// Plays each level of the computer in Versus against the one below, and lets each play alone.

#include "engine/falling/versus_bot.h"
#include "timing.h"

#include <QTextStream>

#include <future>

using namespace baibian;
using namespace baibian::falling;
using namespace std::chrono_literals;

namespace {

struct Tally {
    int wins = 0;
    int unfinished = 0;
};

// Plays every second game of a match from `first` on. The higher level changes sides with `first`.
Tally playGames(int level, int first, int games)
{
    const Side higher = sides.at(first);
    std::array levels{level - 1, level - 1};
    levels.at(indexOf(higher)) = level;
    Tally tally;
    for (int seed = first; seed < games; seed += 2) {
        const auto winner = playRound(seed, levels, 15min);
        tally.wins += winner == higher ? 1 : 0;
        tally.unfinished += winner ? 0 : 1;
    }
    return tally;
}

void measureAlone(int level, QTextStream& out)
{
    constexpr int games = 10;
    constexpr int piecesPerGame = 500;
    GameStats sum;
    int topOuts = 0;
    const double ms = millisecondsOf([&] {
        for (int seed = 0; seed < games; ++seed) {
            const Position end = playAlone(seed, level, piecesPerGame);
            sum.pieces += end.stats.pieces;
            sum.rowsSent += end.stats.rowsSent;
            sum.quads += end.stats.quads;
            sum.spins += end.stats.spins;
            topOuts += end.hasToppedOut ? 1 : 0;
        }
    });
    const auto pieces = static_cast<double>(sum.pieces);
    out << "level " << level << " alone: " << static_cast<double>(sum.rowsSent) / pieces
        << " rows a piece, " << sum.quads << " fours and " << sum.spins << " T-spins in "
        << sum.pieces << " pieces, " << topOuts << " of " << games << " games lost, " << ms / pieces
        << " ms a piece" << Qt::endl;
}

} // namespace

int main(int argc, char* argv[])
{
    const int games = argc > 1 ? QString(argv[1]).toInt() : 100;
    QTextStream out(stdout);
    for (int level = 1; level <= highestComputerLevel; ++level)
        measureAlone(level, out);
    for (int level = 2; level <= highestComputerLevel; ++level) {
        auto otherHalf = std::async(std::launch::async, playGames, level, 1, games);
        const Tally left = playGames(level, 0, games);
        const Tally right = otherHalf.get();
        out << "level " << level << " against " << level - 1 << ": " << left.wins + right.wins
            << " wins in " << games << " games, " << left.unfinished + right.unfinished
            << " unfinished after 15 minutes" << Qt::endl;
    }
    return EXIT_SUCCESS;
}
