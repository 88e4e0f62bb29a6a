// Measures how long the first hint on a random sliding board takes, and how long its solution is.

#include "engine/sliding/rules.h"
#include "engine/sliding/shuffle.h"
#include "model/core/solver_help.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTextStream>

int main(int argc, char* argv[])
{
    using namespace baibian;
    using namespace baibian::sliding;
    constexpr int boards = 20;

    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    Random random(1);
    for (const int side : {4, 5, 6, 8, 10}) {
        qint64 slowest = 0;
        std::size_t moves = 0;
        for (int round = 0; round < boards; ++round) {
            // Each round gets a new assistant, so that no hint finds its tables ready.
            SolverHelp<Rules> solverHelp;
            QEventLoop loop;
            QElapsedTimer timer;
            timer.start();
            solverHelp.analyse(shuffled({side, side}, random), [&](const auto& advice) {
                slowest = std::max(slowest, timer.elapsed());
                moves += advice.line.size();
                solverHelp.forget();
                loop.quit();
            });
            loop.exec();
        }
        out << side << 'x' << side << ": slowest " << slowest << " ms, mean "
            << static_cast<double>(moves) / boards << " moves" << Qt::endl;
    }
    return EXIT_SUCCESS;
}
