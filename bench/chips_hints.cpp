// Measures how long a hint takes on every bundled level, from positions with chips placed at
// random, and how long an endless level takes to generate.

#include "engine/chips/generator.h"
#include "engine/chips/solver.h"
#include "files/chips/bundled_packs.h"
#include "timing.h"

#include <QTextStream>

namespace {

using namespace baibian;
using namespace baibian::chips;

Position withChipsSeated(Position position, std::size_t count, Random& random)
{
    const Puzzle puzzle = position.puzzle();
    const std::vector<Pose> poses =
        posesAt({}, puzzle.isTangram() ? puzzle.turnStep() : quarterTurn);
    for (int tries = 0; tries < 3000 && position.placedChips().size() < count; ++tries) {
        const Point place{puzzle.bounds().width() * random.below(100) / 100,
                          puzzle.bounds().height() * random.below(100) / 100};
        const Pose pose = poses[random.below(static_cast<int>(poses.size()))].movedTo(place);
        const int chip = random.below(position.chipCount());
        if (position.landing(chip, pose))
            position = position.after({Move::Kind::Drop, chip, pose}).value_or(position);
    }
    return position;
}

void measureHints(const BundledPack& pack)
{
    Random random(1);
    std::vector<double> times;
    for (const Level& level : pack.read().levels) {
        for (int round = 0; round < 72; ++round) {
            const Position position =
                withChipsSeated(Position(*level.puzzle), round % level.puzzle->chipCount(), random);
            SearchBudget budget;
            times.push_back(millisecondsOf([&] { Solver().advise(position, budget); }));
        }
    }
    QTextStream(stdout) << pack.id << ", " << times.size() << " hints: " << spreadOf(times) << '\n';
}

} // namespace

int main()
{
    for (const BundledPack& pack : BundledPack::all())
        measureHints(pack);
    Random random(1);
    for (const Grade grade : grades) {
        std::vector<double> times(grade == Grade::Logic ? 300 : 1000);
        for (double& time : times)
            time = millisecondsOf([&] { endlessPuzzle(grade, random); });
        QTextStream(stdout) << times.size() << " levels of grade " << static_cast<int>(grade) + 1
                            << ": " << spreadOf(times) << '\n';
    }
    return EXIT_SUCCESS;
}
