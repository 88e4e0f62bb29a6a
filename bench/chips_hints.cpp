// How long a hint takes on the classic levels, from positions with chips seated at random.

#include "engine/chips/solver.h"
#include "files/chips/bundled_packs.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>
#include <random>

namespace {

using namespace baibian;
using namespace baibian::chips;

Position withChipsSeated(Position position, std::size_t count, std::mt19937& random)
{
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int tries = 0; tries < 1000 && position.chipsThatAre(Fit::Seated).size() < count;
         ++tries) {
        const Pose pose{{below(12) / 2.0, below(12) / 2.0}, below(4) * quarterTurn, below(2) == 1};
        const int chip = below(position.chipCount());
        if (position.landing(chip, pose))
            position = position.after({Move::Kind::Drop, chip, pose}).value_or(position);
    }
    return position;
}

} // namespace

int main()
{
    std::mt19937 random(1);
    std::vector<double> milliseconds;
    for (const Level& level : BundledPack::find("classic")->read().levels) {
        for (std::size_t round = 0; round < 80; ++round) {
            const Position position = withChipsSeated(Position(*level.puzzle), round % 8, random);
            Budget budget;
            QElapsedTimer timer;
            timer.start();
            if (Solver().advise(position, budget).verdict == Verdict::Unsolvable)
                return EXIT_FAILURE;
            milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(milliseconds);
    QTextStream(stdout) << milliseconds.size() << " hints: median "
                        << milliseconds[milliseconds.size() / 2] << " ms, slowest "
                        << milliseconds.back() << " ms\n";
    return EXIT_SUCCESS;
}
