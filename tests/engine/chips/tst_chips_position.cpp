#include "engine/chips/grid_placement.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

#include <limits>
#include <set>

namespace baibian::chips {

namespace {

Position after(Position position, std::initializer_list<Move> moves)
{
    for (const Move& move : moves)
        position = must(position.after(move));
    return position;
}

Position turned(const Position& position, int chip)
{
    const ChipState& state = position.state(chip);
    return after(position,
                 {{Move::Kind::Turn, chip, state.pose.movedTo(state.pivot).turned(eighthTurn)}});
}

} // namespace

class TestChipsPosition : public QObject {
    Q_OBJECT

    const Position m_start{letterE()};

private slots:
    void aDropNearAPlaceSnapsIntoIt()
    {
        const ChipState state = after(m_start, {dropAt(Square, 1.3, 0.6)}).state(Square);
        QCOMPARE(state.fit, Fit::Placed);
        QCOMPARE(state.pose.centre, (Point{1, 1}));
    }

    void aChipThatDoesNotFitStaysWhereItWasLeft()
    {
        const Position position = after(m_start, {dropAt(Square, 1, 1)});
        for (const Move& move : {dropAt(Domino, 1.1, 4.4, eighthTurn), // diagonal
                                 dropAt(Domino, 1.1, 1.4),             // on another chip
                                 dropAt(Domino, 3.1, 2.4),             // on fixed cells
                                 dropAt(Domino, 6.1, 3.4)}) {          // sticking out
            const ChipState state = after(position, {move}).state(Domino);
            QCOMPARE(state.fit, Fit::Misfit);
            QCOMPARE(state.pose, move.pose);
        }
        QCOMPARE(after(position, {dropAt(Domino, 8, 3)}).state(Domino).fit, Fit::OffBoard);
    }

    void aMisfitDoesNotBlockOtherChips()
    {
        const Position position =
            after(m_start, {dropAt(Domino, 1, 1, eighthTurn), dropAt(Square, 1, 1)});
        QCOMPARE(position.state(Square).fit, Fit::Placed);
    }

    void aMisfitSinksInWhenTheChipUnderItIsCarriedOff()
    {
        const Position covered = after(m_start, {dropAt(Square, 1, 1), dropAt(Domino, 1.1, 0.6)});
        QCOMPARE(after(covered, {covered.moveHome(Square)}).state(Domino).fit, Fit::Placed);
        QCOMPARE(turned(covered, Square).state(Domino).fit, Fit::Misfit);
    }

    void aTurnOnTheBoardSnaps()
    {
        const Position lying = after(m_start, {dropAt(Domino, 1, 2.5)});
        QCOMPARE(turned(lying, Domino).state(Domino).fit, Fit::Misfit);
        const Position standing = turned(turned(lying, Domino), Domino);
        QCOMPARE(standing.state(Domino).fit, Fit::Placed);
        QCOMPARE(Shape(cellsUnder(standing.puzzle().chip(Domino), standing.state(Domino).pose)),
                 shapeOf("#/#"));
    }

    // Saves hold unsnapped moves, so what these lead to must never change.
    void savedMovesKeepTheirMeaning()
    {
        const auto outcome = [&](std::initializer_list<const char*> moves) {
            Position position = m_start;
            for (const char* text : moves)
                position = after(position, {must(parseMove(text))});
            return std::pair(position.state(Domino).fit, position.state(Domino).pose.centre);
        };
        QCOMPARE(outcome({"drop,5,1.59,0.5,0,0"}), std::pair(Fit::Placed, Point{1, 0.5}));
        QCOMPARE(outcome({"drop,5,1.61,0.5,0,0"}), std::pair(Fit::Misfit, Point{1.61, 0.5}));
        QCOMPARE(outcome({"turn,5,1,2.5,9000,0"}), std::pair(Fit::Placed, Point{0.5, 2}));
        QCOMPARE(outcome({"drop,0,1,1,0,0", "drop,5,1.1,0.6,0,0", "drop,0,-3,1,0,0"}),
                 std::pair(Fit::Placed, Point{1, 0.5}));
    }

    void illegalMovesAreRefused()
    {
        const double nan = std::numeric_limits<double>::quiet_NaN();
        for (const Move& move :
             {dropAt(-1, 0, 0), dropAt(8, 0, 0), dropAt(0, nan, 0), dropAt(0, 0, 1e300),
              dropAt(0, 0, 0, 1), dropAt(0, 0, 0, fullTurn), dropAt(0, 0, 0, -eighthTurn)})
            QVERIFY(!m_start.after(move));
    }

    void placedChipsNeverOverlapAndEightTurnsChangeNothing()
    {
        std::mt19937 random(1);
        Position position = m_start;
        int placedSeen = 0;
        for (int round = 0; round < 3000; ++round) {
            const Move move = randomMove(position, random);
            position = after(position, {move});

            std::set<Cell> covered;
            for (const int chip : position.chipsThatAre(Fit::Placed)) {
                ++placedSeen;
                for (const Cell cell :
                     cellsUnder(position.puzzle().chip(chip), position.state(chip).pose))
                    QVERIFY(position.puzzle().board().at(cell) == CellType::Open
                            && covered.insert(cell).second);
            }

            Position spun = position;
            for (int turn = 0; turn < 8; ++turn)
                spun = turned(spun, move.chip);
            for (int chip = 0; chip < position.chipCount(); ++chip)
                QCOMPARE(spun.state(chip), position.state(chip));
        }
        QVERIFY(placedSeen > 1000);
    }

    void aChipLeftFarAwayIsShownInViewAndOffTheBoard()
    {
        const Box view = m_start.layout().table;
        for (const Point place : {Point{40, 3}, Point{-40, -40}, Point{3, -30}, Point{2, 30}}) {
            const Position position = after(m_start, {dropAt(Ell, place.x, place.y)});
            const Box shown =
                poseInView(position, Ell, view).bounds(position.puzzle().chip(Ell).outline);
            QCOMPARE(shiftInto(shown, view.grown(1e-9)), Point{});
            QVERIFY(!shown.intersects(position.puzzle().board().bounds()));
            QCOMPARE(poseInView(position, Ell, view.grown(100)).centre, place);
        }
    }
};

const TestRegistration<TestChipsPosition> chipsPositionTest;

} // namespace baibian::chips

#include "tst_chips_position.moc"
