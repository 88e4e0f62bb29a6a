// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/chips/figure_repair.h"
#include "engine/chips/solutions.h"
#include "engine/chips/tangram_search.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <numbers>

namespace baibian::chips {

namespace {

constexpr double root = std::numbers::sqrt2;

PuzzleError::Kind flawOf(const std::vector<Polygon>& polygons, std::optional<Angle> step = {})
{
    const auto silhouette = Silhouette::fromPolygons(polygons, step);
    return silhouette ? Puzzle::make(*silhouette).error().kind : silhouette.error().kind;
}

// Returns a random figure, in which each chip lies along a side of an earlier one at a random
// offset.
std::vector<Polygon> randomFigure(std::mt19937& random, bool slidesFreely = false)
{
    const Puzzle anyTangram = tangramOf(bigTriangle);
    std::vector<Polygon> polygons;
    while (polygons.size() < 7) {
        const int chip = static_cast<int>(polygons.size());
        Pose pose{{}, static_cast<int>(random() % 8) * eighthTurn, random() % 2 == 0};
        if (chip > 0) {
            const Segments others = segmentsOf(polygons[random() % chip]);
            const Segment segment = others[random() % others.size()];
            const Segments own = segmentsOf(anyTangram, {chip, pose});
            const std::array slides{0.0, 0.0, 0.37, segment.length()};
            const double slide =
                slidesFreely ? segment.length() * static_cast<double>(random() % 10'000) / 10'000
                             : slides.at(random() % 4);
            pose.centre = segment.from + segment.along * slide - own[random() % own.size()].from;
        }
        const Segments segments = segmentsOf(anyTangram, {chip, pose});
        const auto overlaps = [&](const Polygon& other) {
            return Region({other}).cutsInto(segments, 1e-6)
                   || Region({other}).coverAt(pose.centre) != 0;
        };
        if (std::ranges::none_of(polygons, overlaps)) {
            polygons.emplace_back();
            for (const Segment& segment : segments)
                polygons.back().push_back(segment.from);
        }
    }
    return polygons;
}

Position played(Position position, const std::vector<Move>& moves)
{
    for (const Move& move : moves)
        position = must(position.after(move));
    return position;
}

// Returns the pose of the large triangle with its right angle at (x, y) and its legs pointing right
// and down.
Pose largeAt(double x, double y)
{
    return {{x + 2.0 / 3, y + 2.0 / 3}};
}

} // namespace

class TestChipsTangram : public QObject {
    Q_OBJECT

private slots:
    void countsTheKnownSolutionsOfConvexFigures()
    {
        const std::vector<std::tuple<Polygon, unsigned, unsigned>> stats{
            {{{0, 0}, {4, 0}, {4, 4}}, 12, 6},
            {{{0, 0}, {4, 0}, {4, 2}, {0, 2}}, 36, 9},
            {{{2, 0}, {4, 2}, {2, 4}, {0, 2}}, 8, 1},
            {{{0, 0}, {3, 0}, {3, 2}, {2, 3}, {1, 3}, {0, 2}}, 56, 28},
            {{{0, 0}, {8, 0}, {8, 1}, {0, 1}}, 0, 0}};
        for (const auto& [polygon, all, distinct] : stats) {
            QCOMPARE(solutionCount(tangramOf({polygon})), all);
            QCOMPARE(solutionCount(tangramOf({polygon}), Counting::Distinct), distinct);
        }
    }

    void solvesFiguresWithHolesPointContactsAndSlidChipsFromTheirOutline()
    {
        std::mt19937 random(1);
        // The first two figures have a hole.
        std::vector<std::vector<Polygon>> stats{{{{0, 0}, {3, 0}, {3, 1}, {0, 1}},
                                                 {{0, 1}, {1, 1}, {1, 3}, {0, 2}},
                                                 {{2, 1}, {3, 1}, {3, 3}, {1, 3}, {1, 2}}},
                                                {{{0, 2}, {2, 0}, {2, 2}},
                                                 {{2, 0}, {3, 0}, {3, 1}, {2, 1}},
                                                 {{3, 0}, {5, 2}, {3, 2}},
                                                 {{1, 2}, {4, 2}, {4, 3}, {1, 3}}}};
        for (const std::vector<Polygon>& figure : stats)
            QCOMPARE(tangramOf(figure).silhouette().outline().size(), 2U);
        while (stats.size() < 300)
            stats.push_back(randomFigure(random));
        for (const std::vector<Polygon>& figure : stats) {
            const Puzzle puzzle = tangramOf(figure);
            const std::string text = puzzleText(puzzle);
            const Position start(must(parsePuzzle(text)));
            QVERIFY2(played(start, adviceFor(start).line).isSolved(), text.c_str());
            QCOMPARE(puzzleText(tangramOf(puzzle.silhouette().polygons())), text);
        }
    }

    void chipsThatNearlyTouchOrSlightlyOverlapStillPlay()
    {
        std::mt19937 random(7);
        int repairs = 0;
        for (int round = 0; round < 400; ++round) {
            std::vector<Polygon> figure = randomFigure(random, true);
            for (Point& corner : figure.back())
                corner.x += round % 4 == 0 ? 0.03 : 0;
            const auto puzzle = tangramFromPolygons(figure, {});
            QVERIFY2(puzzle, qPrintable(QString::number(round)));
            const Position start(must(parsePuzzle(puzzleText(*puzzle))));
            QVERIFY2(played(start, adviceFor(start).line).isSolved(),
                     qPrintable(QString::number(round)));
            repairs += Silhouette::fromPolygons(figure) ? 0 : 1;
        }
        QVERIFY(repairs > 20);
    }

    void everyArrangementWinsWithTwinsSwappedAndTheSquareTurned()
    {
        const Puzzle puzzle = tangramOf(bigTriangle);
        for (const PlacedChips& solution : allSolutionsOf(puzzle)) {
            Position position(puzzle);
            for (const PlacedChip& placedChip : solution) {
                constexpr std::array twins{1, 0, 2, 3, 4, 6, 5};
                const Pose pose =
                    placedChip.chip == 3 ? placedChip.pose.turned(quarterTurn) : placedChip.pose;
                position =
                    must(position.after({Move::Kind::Drop, twins.at(placedChip.chip), pose}));
            }
            QVERIFY(position.isSolved());
            QVERIFY(areTheSameSolution(puzzle, position.placedChips(), solution));
        }
    }

    // A figure must not be solved by another that differs from it by a hundredth of its width.
    void aLookAlikeDoesNotWin()
    {
        const Puzzle square =
            tangramOf({{{0, 0}, {2 * root, 0}, {2 * root, 2 * root}, {0, 2 * root}}});
        const Puzzle nearly = tangramOf({{{0, 0}, {2.8, 0}, {2.8, 8 / 2.8}, {0, 8 / 2.8}}});
        QCOMPARE(solutionCount(nearly), 0U);
        Position position(nearly);
        const std::vector<PlacedChips> solutions = allSolutionsOf(square);
        for (const PlacedChip& placedChip : solutions.front())
            position = must(position.after({Move::Kind::Drop, placedChip.chip, placedChip.pose}));
        QVERIFY(!position.isSolved());
    }

    void aFigureTypedWithThreeDecimalsIsSolved()
    {
        QCOMPARE(solutionCount(tangramOf({{{0, 0}, {2.828, 0}, {2.828, 2.828}, {0, 2.828}}})), 8U);
    }

    void aChipIsDrawnToANookThenACornerThenAnEdge()
    {
        const Position start(tangramOf({{{0, 0}, {4, 0}, {4, 2}, {0, 2}}}));
        const auto landsAt = [](const Position& position, int chip, const Pose& pose, Point place) {
            return distance(must(position.landing(chip, pose)).centre, place) < 1e-6;
        };
        QVERIFY(landsAt(start, 0, largeAt(-0.2, 0.15), largeAt(0, 0).centre));
        QVERIFY(landsAt(start, 0, largeAt(0.8, -0.1), largeAt(0.8, 0).centre));
        QVERIFY(landsAt(start, 3, {{2, 1}}, {2, 1}));
        QVERIFY(!start.landing(0, largeAt(0.8, -0.4)));

        const Position next = played(start, {{Move::Kind::Drop, 3, {{2, 0.55}}}});
        QVERIFY(landsAt(next, 5, {{2.5 + 1.0 / 3 + 0.1, 1.0 / 3 + 0.1}}, {2.5 + 1.0 / 3, 1.0 / 3}));
        QCOMPARE(played(next, {{Move::Kind::Drop, 0, largeAt(1, 0)}}).state(0).fit, Fit::Misfit);
        QCOMPARE(played(next, {{Move::Kind::Drop, 0, largeAt(4.05, 0)}}).state(0).fit,
                 Fit::OffBoard);
    }

    void aSeamBetweenPolygonsAttractsNothing()
    {
        const Puzzle whole = tangramOf({{{0, 0}, {4, 0}, {4, 2}, {0, 2}}});
        const Puzzle halves =
            tangramOf({{{5, 5}, {7, 5}, {7, 7}, {5, 7}}, {{7, 5}, {7, 7}, {9, 7}, {9, 5}}});
        QCOMPARE(puzzleText(halves), puzzleText(whole));
    }

    void aHintKeepsTheChipsThatAreRight()
    {
        const Puzzle puzzle = tangramOf(bigTriangle);
        for (const PlacedChips& solution : allSolutionsOf(puzzle)) {
            Position position(puzzle);
            for (const int index : {6, 3, 1})
                position = must(
                    position.after({Move::Kind::Drop, solution[index].chip, solution[index].pose}));
            QCOMPARE(adviceFor(position).line.size(), 4U);
        }
        const Position stuck =
            played(Position(tangramOf({{{0, 0}, {4, 0}, {4, 2}, {0, 2}}})),
                   {{Move::Kind::Drop, 0, largeAt(0, 0)}, {Move::Kind::Drop, 3, {{2.7, 1}}}});
        QCOMPARE(adviceFor(stuck).detail.lift, std::vector{3});
    }

    void aChipWithNothingToSnapToIsKeptAndSettlesWhenItsNeighboursLand()
    {
        const Puzzle puzzle = tangramOf(bigTriangle);
        std::mt19937 random(3);
        std::uniform_real_distribution slip(-0.06, 0.06);
        int unpinned = 0;
        for (int round = 0; round < 8; ++round) {
            for (PlacedChips solution : allSolutionsOf(puzzle)) {
                std::ranges::shuffle(solution, random);
                Position position(puzzle);
                for (const PlacedChip& placedChip : solution) {
                    const SolverAdvice advice = adviceFor(position);
                    QCOMPARE(advice.verdict, Verdict::Solvable);
                    Position answered = position;
                    for (const Move& move : advice.line)
                        answered = must(answered.after(move));
                    QVERIFY(answered.isSolved());

                    const Point place = placedChip.pose.centre + Point{slip(random), slip(random)};
                    position = must(position.after(
                        {Move::Kind::Drop, placedChip.chip, placedChip.pose.movedTo(place)}));
                    unpinned +=
                        coverTheSame(puzzle, placedChip,
                                     {placedChip.chip, position.state(placedChip.chip).pose})
                            ? 0
                            : 1;
                }
                QVERIFY(position.isSolved());
            }
        }
        QVERIFY(unpinned > 20);
    }

    void partsThatHaveSlidByVeryLittleAreSolved()
    {
        const Polygon square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
        for (int step = 0; step < 30; ++step)
            QVERIFY(solutionCount(tangramOf({square, Pose{{0.001 * step + 0.0003, 2}}.map(square)}))
                    > 0);
    }

    void quarterTurnsPutNoChipOutsideTheFigure()
    {
        const Polygon diamond{{2, 0}, {4, 2}, {2, 4}, {0, 2}};
        for (const Angle angle : {0, eighthTurn}) {
            const Puzzle puzzle = *Puzzle::make(
                *Silhouette::fromPolygons({Pose{{}, angle}.map(diamond)}, quarterTurn));
            for (const PlacedChips& solution : allSolutionsOf(puzzle)) {
                for (const PlacedChip& placedChip : solution)
                    QCOMPARE(regionAround(puzzle, {}).coverAt(placedChip.pose.centre), 1);
            }
            QCOMPARE(solutionCount(puzzle), 0U);
        }
    }

    void aCodeWithAStraightCornerIsTheSamePuzzle()
    {
        QCOMPARE(puzzleText(must(parsePuzzle("shape,0:0/2:2/4:4/0:4,4500,tangram"))),
                 puzzleText(tangramOf(bigTriangle)));
    }

    void finerAnglesGetFinerTurns()
    {
        for (const Angle angle : {4500, 2250, 1125, 750}) {
            const Puzzle puzzle = tangramOf({Pose{{}, angle}.map(bigTriangle.front())});
            QCOMPARE(puzzle.turnStep(), angle);
            QCOMPARE(solutionCount(puzzle), 12U);
        }
    }

    void aBadFigureHasItsCause()
    {
        QCOMPARE(flawOf({{{0, 0}, {4, 0}, {4.2, 2}, {0.2, 2}}}), PuzzleError::Kind::OddAngle);
        const Polygon square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
        QCOMPARE(flawOf({square}), PuzzleError::Kind::FigureArea);
        QCOMPARE(flawOf({square, square}), PuzzleError::Kind::Overlap);
        QCOMPARE(flawOf({square, Pose{{1, 1}}.map(square)}), PuzzleError::Kind::Overlap);
        QCOMPARE(flawOf({{{0, 0}, {6, 3}, {6, 0}, {0, 1}}}), PuzzleError::Kind::Overlap);
        QCOMPARE(flawOf({square, {{0, 0}, {1, 1}}}), PuzzleError::Kind::FlatPolygon);
        QCOMPARE(flawOf({square, Pose{{30, 0}}.map(square)}), PuzzleError::Kind::FigureTooLarge);
        QCOMPARE(flawOf(std::vector(51, square)), PuzzleError::Kind::TooManyCorners);
        QCOMPARE(flawOf(bigTriangle, 700), PuzzleError::Kind::TurnStep);
    }
};

const TestRegistration<TestChipsTangram> chipsTangramTest;

} // namespace baibian::chips

#include "tst_chips_tangram.moc"
