// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/falling/task_solver.h"
#include "files/falling/bundled_puzzles.h"
#include "files/falling/replay_frames.h"
#include "support/chips_examples.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"

namespace baibian::falling {

using chips::must;

namespace {

constexpr auto publishedStack = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";

bool isSolvable(const Position& puzzle, int ceiling = visibleRows)
{
    SearchBudget budget;
    return solveTask(puzzle, ceiling, budget).has_value();
}

// Tries every move through the game's own rules, without the solver's shortcuts.
bool isSolvableByTrying(const Position& position)
{
    if (position.isFinished())
        return position.isTaskDone;
    for (const bool holds : {false, true}) {
        const PieceKind kind = holds ? position.afterHold().current : position.current;
        for (const auto& [piece, lastAction] : placements(position.well(), spawned(kind))) {
            if (const auto next = position.after({piece, holds, lastAction});
                next && isSolvableByTrying(*next))
                return true;
        }
    }
    return false;
}

} // namespace

class TestFallingPuzzles : public QObject {
    Q_OBJECT

private slots:
    void everyPuzzleIsSolvedWithTheKeysThatAHintShows()
    {
        QCOMPARE(BundledPuzzle::all().size(), 64U);
        QSet<QString> keys;
        for (const BundledPuzzle& puzzle : BundledPuzzle::all()) {
            keys.insert(puzzle.key);
            InputController game(puzzle.start);
            game.setHandling({.softDropFactor = KeyRepeatTiming::instant});
            SearchBudget budget;
            const auto moves = solveTask(puzzle.start, visibleRows, budget);
            QVERIFY2(moves, gameText(puzzle.start).c_str());
            for (const Move& move : must(moves)) {
                for (const PlannedKeyPress key :
                     must(keysTo(move, game.position(), game.activePiece(), {}))) {
                    game.press(key.control);
                    wait(game, key.isHeld ? 1 : 0);
                    game.release(key.control);
                }
                tap(game, Control::HardDrop);
            }
            QVERIFY2(game.position().isTaskDone, gameText(puzzle.start).c_str());
        }
        QCOMPARE(keys.size(), 64);
    }

    void theSolverAgreesWithTryingEveryMove()
    {
        std::mt19937 random(1);
        int solvable = 0;
        for (const BundledPuzzle& puzzle : BundledPuzzle::all()) {
            if (puzzle.start.queue.size() != 1)
                continue;
            for (int round = 0; round < 4; ++round) {
                Position other = puzzle.start;
                (round % 2 == 0 ? other.current : other.queue.front()) =
                    kinds.at(random() % kinds.size());
                QCOMPARE(isSolvable(other), isSolvableByTrying(other));
                solvable += isSolvable(other) ? 1 : 0;
            }
        }
        QVERIFY(solvable > 10);
    }

    // These counts are published by knewjade/solution-finder.
    void perfectClearsMatchThePublishedCounts()
    {
        const Stack stack = Fumen::read(publishedStack)->front().stack;
        QMap<char, int> byFirstPiece;
        auto order = kinds;
        do {
            if (std::is_sorted(order.begin() + 4, order.end())
                && isSolvable(puzzleOf(stack, std::span(order).first(4), {Task::PerfectClear}), 4))
                ++byFirstPiece[letterOf(order.front())];
        } while (std::ranges::next_permutation(order).found);
        QCOMPARE(
            byFirstPiece,
            (QMap<char, int>{
                {'T', 103}, {'I', 88}, {'L', 81}, {'J', 52}, {'S', 70}, {'Z', 63}, {'O', 57}}));
    }

    void aFumenIsReadFromALinkOrAMessage()
    {
        for (const QString& text :
             {QString(publishedStack), QString("https://example.org/?d=%1&x=1").arg(publishedStack),
              QString("Look: m115@9gE8DeG8Ce?H8BeG8\r\nCeA8JeAgH."),
              QString("Try %1 for four rows").arg(publishedStack),
              QString("v115%409gE8DeG8CeH8BeG8CeA8JeAgH")}) {
            const auto pages = Fumen::read(text);
            QVERIFY2(pages && pages->size() == 1, qPrintable(text));
            QCOMPARE(stackText(pages->front().stack),
                     "XXXXXX...X/XXXXXXX..X/XXXXXX...X/XXXXX....X");
        }
        QCOMPARE(Fumen::write(*Fumen::read(publishedStack)), publishedStack);
    }

    void wordingOfBadFumens()
    {
        for (const auto& [text, cause] :
             {std::pair("v115@9gE8DeG8", "cut short"), std::pair("v115@", "cut short"),
              std::pair("v110@7eA8", "old version"), std::pair("v115@AAAAAAAA", "damaged"),
              std::pair("david100@example.org", "no fumen")})
            QVERIFY2(Fumen::read(text).error().cause.contains(cause), text);
    }

    void aGameComesBackFromItsFumenWithItsHoldAndQueue()
    {
        for (const GameState& start :
             {GameState(Position(modeOf(ModeId::Sprint), 3)), GameState::newDig(3, 20)}) {
            MoveHistory<Rules> history(start);
            for (int piece = 0; piece < 90 && !history.position().isFinished(); ++piece) {
                SearchBudget budget;
                history.play(Solver().advise(history.position(), budget).line.front(),
                             MoveAuthor::Player);
            }
            const ReplayFrames played = framesOf(history);
            const ReplayFrames read = framesOf(*Fumen::read(fumenOf(played)));
            QCOMPARE(read.size(), played.size());
            for (std::size_t page = 0; page < read.size(); ++page) {
                const Position& got = read[page].state.own;
                const Position& wanted = played[page].state.own;
                QVERIFY(got.stack == wanted.stack && got.held == wanted.held
                        && got.current == wanted.current);
                QVERIFY(got.upcoming(4) == wanted.upcoming(4));
                QVERIFY(read[page].move == played[page].move);
            }
        }
    }

    void commentsAndEveryPieceSurviveWriting()
    {
        std::vector<FumenPage> pages;
        for (const PieceKind kind : kinds) {
            for (int turns = 0; turns < 4; ++turns)
                pages.push_back({{},
                                 pieceAt(kind, turns, 3, turns),
                                 turns < 2 ? "开局 100% 🙂 <b>" : "",
                                 false});
        }
        pages.resize(200);
        QVERIFY(*Fumen::read(Fumen::write(pages)) == pages);
    }
};

const TestRegistration<TestFallingPuzzles> fallingPuzzlesTest;

} // namespace baibian::falling

#include "tst_falling_puzzles.moc"
