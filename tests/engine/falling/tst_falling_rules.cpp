// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/falling/bot.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"

namespace baibian::falling {

namespace {

std::vector<PieceKind> queueOf(std::string_view letters)
{
    std::vector<PieceKind> queue;
    for (const char letter : letters)
        queue.push_back(kindOfLetter(letter).value_or(PieceKind::I));
    return queue;
}

Well wellWith(std::initializer_list<Piece> pieces)
{
    Well well;
    for (const Piece& piece : pieces)
        well.lock(piece);
    return well;
}

Well solidBut(const std::vector<Piece>& gaps)
{
    std::array<Row, 12> rows{};
    rows.fill(fullRow - 1);
    for (const Piece& gap : gaps) {
        for (int y = 0; y < gap.shape().height; ++y)
            rows.at(gap.bottom() + y) &= ~(gap.shape().rows.at(y) << gap.left());
    }
    Well well;
    for (const Row row : rows)
        well.setRow(well.height(), row);
    return well;
}

} // namespace

class TestFallingRules : public QObject {
    Q_OBJECT

private slots:
    void perftGivesThePublishedCounts()
    {
        QCOMPARE(perft({}, queueOf("I")), 17U);
        QCOMPARE(perft({}, queueOf("IO")), 153U);
        QCOMPARE(perft({}, queueOf("IOL")), 5266U);
        QCOMPARE(perft({}, queueOf("IOLJ")), 188374U);
        QCOMPARE(perft({}, queueOf("TSZL")), 389443U);
        QCOMPARE(perft({}, queueOf("TTTT")), 1559914U);
    }

    void piecesAppearInTheMiddleAboveTheVisibleRows()
    {
        for (const PieceKind kind : kinds) {
            QCOMPARE(spawned(kind).left(), kind == PieceKind::O ? 4 : 3);
            QCOMPARE(spawned(kind).bottom(), 20);
        }
        QCOMPARE(perft(wellWith({pieceAt(PieceKind::O, 0, 4, 19)}), queueOf("T")), 0U);
    }

    void aTurnKicksOffTheWallAndTheFloor()
    {
        const Piece atTheWall = pieceAt(PieceKind::T, 1, 0, 5);
        QCOMPARE(turned({}, atTheWall, Turn::Back),
                 (Piece{PieceKind::T, 0, atTheWall.x + 1, atTheWall.y}));
        const Piece onTheFloor = pieceAt(PieceKind::I, 0, 3, 0);
        QCOMPARE(turned({}, onTheFloor, Turn::Clockwise),
                 (Piece{PieceKind::I, 1, onTheFloor.x + 1, onTheFloor.y + 2}));
    }

    // For each of a rotation's five wall kicks, the test builds a well in which that kick is the
    // first to fit.
    void everyKickIsTriedInItsOrder()
    {
        struct Line {
            PieceKind kind;
            // Each pair of digits is a rotation's start and end, in quarter turns clockwise.
            const char* turnings;
            std::array<QPoint, 5> shifts;
        };
        std::vector<Line> table{
            {PieceKind::I, "01 32", {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}},
            {PieceKind::I, "10 23", {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}}},
            {PieceKind::I, "12 03", {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}},
            {PieceKind::I, "21 30", {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};
        for (const PieceKind kind :
             {PieceKind::J, PieceKind::L, PieceKind::S, PieceKind::T, PieceKind::Z}) {
            table.push_back({kind, "01 21", {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}});
            table.push_back({kind, "10 12", {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}});
            table.push_back({kind, "03 23", {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}}});
            table.push_back({kind, "30 32", {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}});
        }
        for (const Line& line : table) {
            for (const char* turning : {line.turnings, line.turnings + 3}) {
                const Piece from{line.kind, turning[0] - '0', 3, 4};
                const Piece to{line.kind, turning[1] - '0', 3, 4};
                const Turn turn = to.turns == (from.turns + 1) % 4 ? Turn::Clockwise : Turn::Back;
                std::vector<Piece> room;
                QVERIFY(!turned(solidBut(room), from, turn));
                for (auto shift = line.shifts.rbegin(); shift != line.shifts.rend(); ++shift) {
                    room.push_back(to.moved(shift->x(), shift->y()));
                    QVERIFY(turned(solidBut({room.back()}), from, turn) == room.back());
                    QCOMPARE(turned(solidBut({room.back()}), from, turn, false).has_value(),
                             shift->isNull());
                    // When a later kick fits too, the earlier one is still taken.
                    for (const Piece& later : room)
                        QVERIFY(turned(solidBut({room.back(), later}), from, turn) != later
                                || later == room.back());
                }
            }
        }
    }

    void noPlacementEntersTheStackOrHangsInTheAir()
    {
        Random random(1);
        Well well;
        for (int round = 0; round < 2000; ++round) {
            const std::vector<Placement> places =
                placements(well, spawned(kinds.at(random.below(7))));
            for (const auto& [place, lastAction] : places)
                QVERIFY(well.fits(place) && !well.fits(place.moved(0, -1)));
            if (places.empty())
                well = {};
            else
                well.lock(places[random.below(static_cast<int>(places.size()))].piece);
        }
    }

    void fullRowsClearTogetherThoughTheyAreNoNeighbours()
    {
        // Rows 0 and 2 lack two cells at the right, and row 1 lacks nearly all.
        Well well = wellWith({pieceAt(PieceKind::I, 0, 0, 0), pieceAt(PieceKind::I, 0, 4, 0),
                              pieceAt(PieceKind::I, 0, 0, 2), pieceAt(PieceKind::I, 0, 4, 2),
                              pieceAt(PieceKind::I, 1, 8, 0)});
        QCOMPARE(well.lock(pieceAt(PieceKind::I, 1, 9, 0)), 0b0101U);
        QCOMPARE(well.height(), 2);
        QCOMPARE(well.row(0), 0b1100000000);
        QCOMPARE(well.row(1), 0b1100000000);
        QCOMPARE(well.row(2), 0);
    }

    void featuresAreCountedAsDefined()
    {
        // .#........
        // .#........
        // .#........
        // ..#.......
        const WellFeatures features = featuresAfter(wellWith({pieceAt(PieceKind::T, 2, 1, 0)}),
                                                    pieceAt(PieceKind::J, 0, 1, 2), 6);
        QCOMPARE(features.landingHeight, 2.5);
        QCOMPARE(features.holes, 2);
        QCOMPARE(features.rowsWithHoles, 1);
        QCOMPARE(features.holeDepth, 5);
        QCOMPARE(features.rowTransitions, 4 * 4 + 2 * 2);
        QCOMPARE(features.columnTransitions, 7 + 3 + 1 + 3);
        QCOMPARE(features.wells, 2 + 3 + 4);
        QCOMPARE(features.diversity, 2);
    }

    void lookingAheadLetsTheBotClearMoreRows()
    {
        constexpr int games = 100;
        std::int64_t rows = 0;
        for (int seed = 0; seed < games; ++seed)
            rows += playBenchmark(7, Random(seed)).rowsCleared;
        // The bot clears 354 rows a game on average, and 253 without looking ahead.
        QVERIFY2(rows / games >= 300, qPrintable(QString::number(rows / games)));
    }
};

const TestRegistration<TestFallingRules> fallingRulesTest;

} // namespace baibian::falling

#include "tst_falling_rules.moc"
