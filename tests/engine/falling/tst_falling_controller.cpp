// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/falling/reachable_placements.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"

namespace baibian::falling {

using namespace std::chrono_literals;

namespace {

int column(const InputController& game)
{
    return game.activePiece().piece().left();
}

int row(const InputController& game)
{
    return game.activePiece().piece().bottom();
}

InputController landed(std::string_view mode, PieceKind kind,
                       const std::vector<std::string>& rows = {})
{
    InputController game(positionWith(mode, kind, rows));
    while (!game.activePiece().rests(game.position()))
        tap(game, Control::SoftDrop);
    return game;
}

int ticksUntilLocked(InputController& game)
{
    int ticks = 0;
    for (; game.takeMoves().empty() && ticks < 5000; ++ticks)
        game.tick();
    return ticks;
}

void mash(InputController& game, std::mt19937& random, std::span<const Control> keys)
{
    const Control key = keys[random() % keys.size()];
    if (game.isDown(key))
        game.release(key);
    else
        game.press(key);
    wait(game, static_cast<int>(random() % 40));
}

} // namespace

class TestFallingController : public QObject {
    Q_OBJECT

private slots:
    void aClassicPieceFallsARowEvery600Ticks()
    {
        InputController game(positionWith("classic", PieceKind::T));
        QCOMPARE(row(game), 19);
        wait(game, 599);
        QCOMPARE(row(game), 19);
        wait(game, 1);
        QCOMPARE(row(game), 18);
        wait(game, 6000);
        QCOMPARE(row(game), 8);
    }

    void classicHasNoKicksHoldOrHardDrop()
    {
        InputController game = landed("classic", PieceKind::T);
        const ActivePiece before = game.activePiece();
        for (const Control key :
             {Control::Turn, Control::TurnBack, Control::Hold, Control::HardDrop})
            tap(game, key);
        QVERIFY(game.activePiece() == before);
        wait(game, 100);
        tap(game, Control::Left);
        QCOMPARE(ticksUntilLocked(game), 300);
    }

    void aSoftDropActsAtOnceAndThenAtItsSpeed()
    {
        InputController game(positionWith("marathon", PieceKind::T));
        game.press(Control::SoftDrop);
        QCOMPARE(row(game), 18);
        wait(game, 500);
        QCOMPARE(row(game), 8);
        game.setHandling({.softDropFactor = KeyRepeatTiming::instant});
        game.tick();
        QCOMPARE(row(game), 0);
        QVERIFY(game.takeMoves().empty());
    }

    void aHeldKeyRepeatsAfterItsDelay()
    {
        InputController game(positionWith("marathon", PieceKind::O));
        game.press(Control::Left);
        QCOMPARE(column(game), 3);
        wait(game, 166);
        QCOMPARE(column(game), 3);
        wait(game, 1);
        QCOMPARE(column(game), 2);
        wait(game, 32);
        QCOMPARE(column(game), 2);
        wait(game, 1);
        QCOMPARE(column(game), 1);
    }

    void repeatGoesFromInstantToOff()
    {
        const auto columnAfter = [](int repeatMs, int ticks) {
            InputController game(positionWith("marathon", PieceKind::O));
            game.setHandling({100, repeatMs});
            game.press(Control::Right);
            wait(game, ticks);
            return column(game);
        };
        QCOMPARE(columnAfter(KeyRepeatTiming::instant, 99), 5);
        QCOMPARE(columnAfter(KeyRepeatTiming::instant, 100), 8);
        QCOMPARE(columnAfter(500, 600), 7);
        QCOMPARE(columnAfter(KeyRepeatTiming::off, 5000), 5);
    }

    void tappingTheOppositeKeyDoesNotCancelAHeldOne()
    {
        InputController game(positionWith("marathon", PieceKind::O));
        game.press(Control::Left);
        wait(game, 100);
        tap(game, Control::Right);
        wait(game, 166);
        QCOMPARE(column(game), 4);
        wait(game, 200);
        QCOMPARE(column(game), 0);
    }

    void aRestingPieceLocksAfter500TicksAndAMoveRestartsThem()
    {
        InputController game = landed("marathon", PieceKind::T);
        wait(game, 499);
        tap(game, Control::Left);
        QCOMPARE(ticksUntilLocked(game), 500);
    }

    void fifteenResetsAreAllAndOnlyALowerRowGivesThemBack()
    {
        const auto wiggle = [](InputController& game, int times) {
            for (int time = 0; time < times; ++time) {
                wait(game, 400);
                tap(game, time % 2 == 0 ? Control::Left : Control::Right);
            }
        };
        InputController game = landed("marathon", PieceKind::O, {"..###....."});
        wiggle(game, 12);
        InputController spent = game;
        wiggle(spent, 2);
        QVERIFY(spent.takeMoves().empty());
        wiggle(spent, 1);
        QCOMPARE(spent.takeMoves().size(), 1U);

        tap(game, Control::Right);
        tap(game, Control::Right);
        tap(game, Control::SoftDrop);
        wiggle(game, 14);
        QVERIFY(game.takeMoves().empty());
    }

    void noSpinningStallsAPieceAndNoKickEntersTheStack()
    {
        constexpr std::array keys{Control::Turn, Control::TurnBack, Control::Turn, Control::Left,
                                  Control::Right};
        std::mt19937 random(4);
        for (int round = 0; round < 20; ++round) {
            Position position(*modeNamed("marathon"), round, 3);
            for (int piece = 0; piece < 9; ++piece)
                position = position.after(anyMove(position, random).move).value_or(position);
            InputController game(position);
            for (int presses = 0; game.takeMoves().empty() && !position.isFinished(); ++presses) {
                QVERIFY(presses < 3000);
                QVERIFY(position.well().fits(game.activePiece().piece()));
                mash(game, random, keys);
            }
        }
    }

    void holdSwapsOnceForEachPiece()
    {
        const Position start(*modeNamed("marathon"), 3);
        InputController game(start);
        tap(game, Control::Left);
        tap(game, Control::SoftDrop);
        tap(game, Control::Hold);
        tap(game, Control::Hold);
        QCOMPARE(game.activePiece().move.softRows, 1);
        QVERIFY(game.activePiece().piece() == spawned(start.upcoming(1).back()).moved(0, -1));
        tap(game, Control::HardDrop);
        QCOMPARE(game.activePiece().piece().kind, start.upcoming(2).back());
        tap(game, Control::Hold);
        QCOMPARE(game.activePiece().piece().kind, start.current);
    }

    void inPracticeNothingFallsOrLocksByItself()
    {
        InputController floating(positionWith("practice", PieceKind::T));
        wait(floating, 5000);
        QCOMPARE(row(floating), 19);
        QVERIFY(floating.isIdle());
        InputController game = landed("practice", PieceKind::T);
        for (int turn = 0; turn < 40; ++turn)
            tap(game, Control::Turn);
        QCOMPARE(ticksUntilLocked(game), 5000);
    }

    void theNextPieceObeysWhileRowsClear()
    {
        InputController game(positionWith("marathon", PieceKind::I, {"###....###"}));
        tap(game, Control::HardDrop);
        QVERIFY(game.isPausingAfterClear());
        const int before = column(game);
        tap(game, Control::Left);
        QCOMPARE(column(game), before - 1);
        wait(game, ticksAfterClear);
        QVERIFY(!game.isPausingAfterClear());
    }

    void aHalfTurnIsTwoQuarterTurnsAndNotInClassic()
    {
        InputController half(positionWith("sprint", PieceKind::L));
        InputController twice = half;
        tap(half, Control::HalfTurn);
        tap(twice, Control::Turn);
        tap(twice, Control::Turn);
        QVERIFY(half.activePiece().piece() == twice.activePiece().piece());

        InputController classic(positionWith("classic", PieceKind::L));
        tap(classic, Control::HalfTurn);
        QCOMPARE(classic.activePiece().piece().turns, 0);
    }

    void finesseIsTheFewestKeys_data()
    {
        QTest::addColumn<char>("kind");
        QTest::addColumn<int>("turns");
        QTest::addColumn<QList<int>>("keysByColumn");
        QTest::newRow("O") << 'O' << 0 << QList{1, 2, 2, 1, 0, 1, 2, 2, 1};
        QTest::newRow("flat T") << 'T' << 0 << QList{1, 2, 1, 0, 1, 2, 2, 1};
        QTest::newRow("upright I") << 'I' << 1 << QList{2, 2, 2, 2, 1, 1, 2, 2, 2, 2};
    }

    void finesseIsTheFewestKeys()
    {
        QFETCH(char, kind);
        QFETCH(int, turns);
        QFETCH(QList<int>, keysByColumn);
        for (int left = 0; left < keysByColumn.size(); ++left)
            QCOMPARE(
                fewestKeysTo(pieceAt(kindOfLetter(kind).value_or(PieceKind::Z), turns, left, 0)),
                keysByColumn[left]);
    }

    void aPieceSteeredWithTooManyKeysIsAFault()
    {
        for (const bool isHeld : {true, false}) {
            InputController game(positionWith("sprint", PieceKind::O));
            for (int taps = 0; taps < (isHeld ? 0 : 3); ++taps)
                tap(game, Control::Left);
            game.press(Control::Left);
            wait(game, 400);
            tap(game, Control::HardDrop);
            QCOMPARE(game.position().stats.keys, isHeld ? 2 : 5);
            QCOMPARE(game.position().stats.finesseFaults, isHeld ? 0 : 1);
        }
    }

    void aStallCountsAsOneFrame()
    {
        QCOMPARE(ticksFor(7ms), 7);
        QCOMPARE(ticksFor(100ms), 100);
        QCOMPARE(ticksFor(5s), 16);
    }

    void theSameSeedAndKeysGiveTheSameGameEvenThroughASave()
    {
        const auto play = [](const Mode& mode, bool reloads) {
            std::mt19937 random(9);
            InputController game(Position(mode, 11));
            std::string log;
            for (int round = 0; round < 300 && !game.position().isFinished(); ++round) {
                for (int key = 0; key < 3; ++key)
                    mash(game, random, controls);
                game.releaseAll();
                wait(game, ticksAfterClear);
                log += gameText(game.position()) + activePieceText(game.activePiece());
                if (const auto loaded = parseGame(gameText(game.position())); loaded && reloads)
                    game = InputController(
                        loaded->own,
                        parseActivePiece(activePieceText(game.activePiece()), loaded->own));
            }
            return log;
        };
        for (const Mode& mode : modes())
            QVERIFY(play(mode, false) == play(mode, true));
    }

    void routesShrinkAsAPieceFallsOrSpeedsUp()
    {
        const std::vector<std::string> wall(12, "..#.......");
        const auto getsOverTheWall = [&](int level, int rowsFallen) {
            const Position position = positionWith("marathon", PieceKind::O, wall, level);
            ActivePiece activePiece = ActivePiece::begin(position);
            for (int fallen = 0; fallen < rowsFallen; ++fallen)
                activePiece.softDrop(position);
            const std::array wanted{pieceAt(PieceKind::O, 0, 0, 0)};
            return firstReachableOf(wanted, reachablePlacements(position, activePiece, 100ms))
                .has_value();
        };
        QVERIFY(getsOverTheWall(1, 0));
        QVERIFY(!getsOverTheWall(1, 8));
        QVERIFY(!getsOverTheWall(15, 0));
    }

    void theComputerFinishes19Of20Marathons()
    {
        int finished = 0;
        for (int seed = 1; seed <= 20; ++seed)
            finished +=
                watch(Position(*modeNamed("marathon"), seed), 1000).hasReachedGoal() ? 1 : 0;
        QVERIFY(finished >= 19);
    }

    void theComputerPlaysClassicAndAtTopSpeedToo()
    {
        QVERIFY(watch(Position(*modeNamed("marathon"), 1, 15), 1000).hasReachedGoal());
        QVERIFY(watch(Position(*modeNamed("classic"), 1), 200).stats.rows >= 70);
    }
};

const TestRegistration<TestFallingController> fallingControllerTest;

} // namespace baibian::falling

#include "tst_falling_controller.moc"
