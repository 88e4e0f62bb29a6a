// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "support/chips_examples.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"

#include <set>

namespace baibian::falling {

using chips::must;

namespace {

const Scoring& modern()
{
    return modeNamed("marathon")->rules.scoring;
}

// Plays the clears one after the other, and returns the points for each.
QList<qint64> pointsOf(std::initializer_list<ClearResult> clears, int level = 1)
{
    GameStats stats;
    QList<qint64> points;
    for (const ClearResult& clear : clears)
        points << stats.add(clear, modern(), level).points;
    return points;
}

std::string orderOf(const Position& position, int count)
{
    return letterOf(position.current) + lettersOf(position.upcoming(count - 1));
}

} // namespace

class TestFallingScoring : public QObject {
    Q_OBJECT

private slots:
    void eachClearHasItsPrice()
    {
        const std::vector<std::pair<ClearResult, int>> prices{{{0}, 0},
                                                              {{1}, 100},
                                                              {{2}, 300},
                                                              {{3}, 500},
                                                              {{4}, 800},
                                                              {{0, Spin::Mini}, 100},
                                                              {{1, Spin::Mini}, 200},
                                                              {{2, Spin::Mini}, 400},
                                                              {{0, Spin::Full}, 400},
                                                              {{1, Spin::Full}, 800},
                                                              {{2, Spin::Full}, 1200},
                                                              {{3, Spin::Full}, 1600},
                                                              {{1, Spin::None, true}, 900},
                                                              {{2, Spin::None, true}, 1500},
                                                              {{3, Spin::None, true}, 2300},
                                                              {{4, Spin::None, true}, 2800}};
        for (const auto& [clear, price] : prices) {
            QCOMPARE(pointsOf({clear}).first(), price);
            QCOMPARE(pointsOf({clear}, 7).first(), 7 * price);
        }
    }

    void backToBackSurvivesAllButAPlainClear()
    {
        using Points = QList<qint64>;
        QCOMPARE(pointsOf({{4}, {4, Spin::None, true}}), (Points{800, 1200 + 50 + 3200}));
        QCOMPARE(pointsOf({{4}, {0}, {0, Spin::Full}, {1, Spin::Mini}}),
                 (Points{800, 0, 400, 300}));
        QCOMPARE(pointsOf({{4}, {0}, {3}, {0}, {4}}), (Points{800, 0, 500, 0, 800}));
        QCOMPARE(pointsOf({{0, Spin::Full}, {4}}), (Points{400, 800}));
        QCOMPARE(pointsOf({{4}, {0}, {2, Spin::Full, true}}), (Points{800, 0, 1800 + 1200}));
    }

    void aComboGrowsUntilAPieceClearsNothing()
    {
        QCOMPARE(pointsOf({{1}, {1}, {1}, {0}, {1}}, 2), (QList<qint64>{200, 300, 400, 0, 200}));
    }

    void aTSpinIsJudgedByItsCorners()
    {
        const Well slot =
            positionWith("marathon", PieceKind::T, {"###.......", "##...#####", "###.######"})
                .well();
        const Piece down{PieceKind::T, 2, 2, 0};
        QCOMPARE(spinOf(slot, down, LastAction::Turned), Spin::Full);
        QCOMPARE(spinOf(slot, down, LastAction::Moved), Spin::None);
        QCOMPARE(spinOf(slot, {PieceKind::T, 0, 2, 0}, LastAction::Turned), Spin::Mini);
        QCOMPARE(spinOf(slot, {PieceKind::T, 0, 2, 0}, LastAction::TurnedWithLastKick), Spin::Full);
        QCOMPARE(spinOf(slot, {PieceKind::S, 2, 2, 0}, LastAction::Turned), Spin::None);

        const Well ledge = positionWith("marathon", PieceKind::T, {".#########"}).well();
        QCOMPARE(spinOf(ledge, {PieceKind::T, 1, -1, 0}, LastAction::Turned), Spin::Mini);
        QCOMPARE(spinOf(ledge, {PieceKind::T, 2, 3, 0}, LastAction::Turned), Spin::None);
    }

    void aTSpinTripleIsPlayedWithTheLastKick()
    {
        InputController game(
            positionWith("marathon", PieceKind::T,
                         {"##........", "#.........", "#.########", "#..#######", "#.########"}));
        game.press(Control::SoftDrop);
        wait(game, 850);
        game.release(Control::SoftDrop);
        tap(game, Control::Left);
        tap(game, Control::Left);
        tap(game, Control::Turn);
        QCOMPARE(game.activePiece().move.lastAction, LastAction::TurnedWithLastKick);
        tap(game, Control::HardDrop);
        QCOMPARE(game.position().lastClear.spin, Spin::Full);
        QCOMPARE(game.position().stats.score, 1600 + 16);
    }

    void dropsAreNeverMultipliedAndAClearUsesTheLevelBeforeIt()
    {
        Position start = positionWith("marathon", PieceKind::I, {"#.........", "###....###"}, 3);
        start.stats.rows = 9;
        InputController game(start);
        tap(game, Control::SoftDrop);
        tap(game, Control::HardDrop);
        QCOMPARE(game.position().stats.score, 1 + 2 * 18 + 300);
        QCOMPARE(game.position().level(), 4);
    }

    void classicPaysTenARowAndNothingElse()
    {
        const Position start =
            positionWith("classic", PieceKind::I, std::vector<std::string>(4, "#########."));
        const Position end =
            must(start.after({.piece = pieceAt(PieceKind::I, 1, 9, 0), .softRows = 9}));
        QCOMPARE(end.stats.score, 40);
        QVERIFY(!end.lastClear.isPerfect);
    }

    void rowsThatAreNoNeighboursClearTogetherAndKeepTheirColours()
    {
        const Position start =
            positionWith("classic", PieceKind::I, {"#########.", "JJ.LLLLLL.", "#########."});
        const Position end = must(start.after({pieceAt(PieceKind::I, 1, 9, 0)}));
        QCOMPARE(end.stack.row(0), "JJ.LLLLLLI");
        QCOMPARE(end.stack.row(1), ".........I");
        QCOMPARE(end.well().height(), 2);
    }

    void levelsFollowTheirCurves()
    {
        const std::array milliseconds{1000, 793, 618, 473, 355, 262, 190, 135,
                                      94,   64,  43,  28,  18,  11,  7};
        for (int level = 1; level <= 15; ++level) {
            const Time time = positionWith("marathon", PieceKind::I, {}, level).rowTime();
            QCOMPARE(std::chrono::round<std::chrono::milliseconds>(time).count(),
                     milliseconds.at(level - 1));
        }
        Position position = positionWith("marathon", PieceKind::I, {}, 15);
        position.stats.rows = 100;
        QCOMPARE(position.rowTime().count(), 833);
        position = positionWith("classic", PieceKind::I);
        QCOMPARE(position.rowTime().count(), 600000);
        position.stats.rows = 10;
        QCOMPARE(position.rowTime().count(), 552000);
    }

    void eachRuleSetHasItsOwnEnd()
    {
        const auto endsWith = [](const char* mode, int height, int left) {
            const Position start =
                positionWith(mode, PieceKind::O, std::vector<std::string>(height, "#########."));
            return must(start.after({pieceAt(PieceKind::O, 0, left, height)})).hasToppedOut;
        };
        QVERIFY(!endsWith("classic", 17, 0));
        QVERIFY(endsWith("classic", 18, 0));
        QVERIFY(!endsWith("marathon", 19, 0));
        QVERIFY(endsWith("marathon", 20, 0));
        QVERIFY(endsWith("marathon", 19, 4));

        Position sprint = positionWith("sprint", PieceKind::I, {"###....###"});
        sprint.stats.rows = 39;
        QVERIFY(must(sprint.after({pieceAt(PieceKind::I, 0, 3, 0)})).hasReachedGoal());
    }

    void aPieceFromTheHoldThatHasNoRoomEndsTheGame()
    {
        Position start =
            positionWith("marathon", PieceKind::O, std::vector<std::string>(21, "...#......"));
        start.held = PieceKind::I;
        InputController game(start);
        tap(game, Control::Hold);
        QVERIFY(game.position().hasToppedOut);
    }

    void aBagDealsAllSevenAndClassicDrawsEvenly()
    {
        const std::string bags = orderOf(Position(*modeNamed("sprint"), 5), 700);
        for (auto bag = bags.begin(); bag != bags.end(); bag += 7)
            QCOMPARE(std::set(bag, bag + 7).size(), 7U);

        const std::string draws = orderOf(Position(*modeNamed("classic"), 5), 14000);
        for (const PieceKind kind : kinds) {
            QVERIFY(std::abs(std::ranges::count(draws, letterOf(kind)) - 2000) < 150);
            QVERIFY(draws.find(std::string(3, letterOf(kind))) != std::string::npos);
        }
        // Saves and puzzle codes rely on a seed always giving this sequence of pieces.
        QCOMPARE(QString::fromStdString(bags.substr(0, 14) + ' ' + draws.substr(0, 14)),
                 "SLTZOJIZOITJLS ISZZSSSITZIIIO");
    }
};

const TestRegistration<TestFallingScoring> fallingScoringTest;

} // namespace baibian::falling

#include "tst_falling_scoring.moc"
