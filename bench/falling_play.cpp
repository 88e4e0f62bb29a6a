// Measures how well and how fast the computer plays falling blocks, and how long a piece takes on
// the window's thread, saving included, early and late in a long game.

#include "model/falling/falling_session.h"
#include "support/falling_examples.h"
#include "timing.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTextStream>

using namespace baibian;
using namespace baibian::falling;

namespace {

void measureLongGame(const Mode& mode, QTextStream& out)
{
    constexpr int pieces = 11'000;
    constexpr int sample = 1000;
    const QTemporaryDir folder;
    FileStore store(folder.path());
    PlayerRoster players(store, store);
    players.load();
    Notices notices;
    ScreenStack screens;
    OutputWriter output(notices);
    FallingSession session({store, store, players, *players.current(),
                            players.current()->settings(), notices, screens, output});
    session.open(keyOf(mode), Position(mode, 1), [] {});
    while (session.phase() == Session::Loading)
        QCoreApplication::processEvents();

    std::vector<double> moves;
    std::vector<double> answers;
    SolverAdvice<GameStep, RankedPlacements> advice;
    for (int piece = 0; piece < pieces && session.isUnderWay(); ++piece) {
        SearchBudget budget;
        answers.push_back(
            millisecondsOf([&] { advice = Solver().advise(session.position(), budget); }));
        moves.push_back(millisecondsOf([&] {
            session.commit(advice.line.front(), false);
            QCoreApplication::processEvents();
        }));
    }
    out << keyOf(mode) << ", an answer: " << spreadOf(answers)
        << "\n  first pieces: " << spreadOf({moves.begin(), moves.begin() + sample}) << "\n  after "
        << moves.size() - sample << ": " << spreadOf({moves.end() - sample, moves.end()})
        << Qt::endl;
}

} // namespace

int main(int argc, char* argv[])
{
    constexpr int games = 20;
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    for (const int level : {1, 15}) {
        int finished = 0;
        for (int seed = 1; seed <= games; ++seed)
            finished +=
                watch(Position(*modeNamed("marathon"), seed, level), INT_MAX).hasReachedGoal() ? 1
                                                                                               : 0;
        out << "marathons from level " << level << ": " << finished << " of " << games << Qt::endl;
    }
    measureLongGame(*modeNamed("classic"), out);
    measureLongGame(*modeNamed("practice"), out);
    return EXIT_SUCCESS;
}
