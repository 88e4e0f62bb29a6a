#include "engine/chips/solutions.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>

namespace baibian::chips {

namespace {

void showPack(Sandbox& app, const QString& name)
{
    LevelListModel& levelList = *app.game().levelList();
    app.game().showLevels();
    const int index = static_cast<int>(app.packTexts(PackListModel::NameRole).indexOf(name));
    levelList.showPack(index);
    await([&] { return levelList.pack() == index; });
}

void paste(Sandbox& app, const Puzzle& puzzle)
{
    const QString code = "baibian:chips:1:" + QString::fromStdString(puzzleText(puzzle));
    app.paste(code);
    await([&] { return app.session().puzzleCode() == code; });
}

} // namespace

class TestChipsSets : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void endlessGoesOnAtItsGradeAndKeepsEveryLevel()
    {
        const Home home;
        {
            Sandbox app(home);
            const QAbstractItemModelTester tester(app.game().levelList());
            showPack(app, "Endless");
            QCOMPARE(app.game().levelList()->rowCount(), 0);
            app.game().browser()->endless()->play(3);
            app.awaitLevel("endless", 0);
            QVERIFY(!app.game().setupScreen().isShown());
            app.solve();
            await([&] { return app.game().foundSolutions()->count() == 1; });
            app.game().newPuzzle();
            app.awaitLevel("endless", 1);
            QCOMPARE(gradeOf(app.position().puzzle()), Grade::Expert);
        }
        Sandbox app(home);
        QCOMPARE(gradeOf(app.position().puzzle()), Grade::Expert);
        showPack(app, "Dice");
        await([&] { return app.progressOf("Endless") == "1/2"; });

        showPack(app, "Endless");
        app.game().newPuzzle();
        app.awaitLevel("endless", 2);
        QCOMPARE(gradeOf(app.position().puzzle()), Grade::Expert);
    }

    void diceAndTheDailyPuzzleMakeLevels()
    {
        const Home home;
        Sandbox app(home);
        app.game().generator().rollDice();
        app.awaitLevel("dice", 0);
        QCOMPARE(app.game().chipList()->rowCount(), 9);
        QCOMPARE(app.game().board()->index(35).data(BoardModel::FacesRole).toStringList().first(),
                 app.game().heading().right(2));

        for (const int day : {25, 26, 25}) {
            app.game().generator().openDaily({2026, 12, day});
            app.awaitLevel("daily", day - 25);
        }
    }

    void countsTheDifferentSolutionsThatThePlayerFinds()
    {
        const Home home;
        const Puzzle puzzle = tangramOf(bigTriangle);
        for (const auto& [solution, found] :
             {std::pair(0, 1), std::pair(5, 2), std::pair(0, 2), std::pair(9, 3)}) {
            Sandbox app(home);
            paste(app, puzzle);
            app.session().restart();
            const std::vector<PlacedChips> solutions = allSolutionsOf(puzzle);
            for (const PlacedChip& placedChip : solutions.at(solution))
                app.session().play(
                    {Move::Kind::Drop, placedChip.chip,
                     placedChip.pose.movedTo(placedChip.pose.centre + Point{0.01 * found, 0.02})});
            await(
                [&, expected = found] { return app.game().foundSolutions()->count() == expected; });
        }
    }

    void aSearchThatIsTooBigCanBeStopped()
    {
        // One T chip makes this unsolvable by a chessboard colouring, which the search cannot see.
        const QStringList chips = QStringList(19, "###/#..") + QStringList(10, "##./.##")
                                  + QStringList(10, "####") + QStringList("###/.#.");
        const Puzzle huge =
            puzzleOf(QStringList(12, QString(13, u'.')).join('/').toStdString() + "/...._________",
                     chips.join(' ').toStdString());
        const Home home;
        Sandbox app(home);
        paste(app, huge);
        app.game().hint();
        await([&] { return app.session().solverHelp()->isThinking(); });
        QVERIFY(app.session().solverHelp()->stopThinking());
        QVERIFY(!app.session().solverHelp()->isThinking()
                && !app.session().solverHelp()->stopThinking());

        SearchBudget budget([polls = 0]() mutable { return ++polls > 20; });
        QCOMPARE(Solver().advise(app.position(), budget).verdict, Verdict::Unknown);
    }

    void aTangramIsSolvedByKeysAndHints()
    {
        const Home home;
        Sandbox app(home);
        showPack(app, "Tangram");
        app.game().levelList()->choose(3);
        app.awaitHeading("Cat");
        app.input().setView({-10, -10, 25, 25});
        for (int placed = 0; placed < 7; ++placed) {
            app.game().hint();
            await([&] { return app.session().advice().detail.next.has_value(); });
            const Move move = must(app.session().advice().detail.next);
            ChipInput& input = app.input();
            input.select(move.chip);
            input.pickUp();
            if (move.pose.mirrored)
                input.flip();
            for (int turn = 0; turn < 8 && input.shownPose(move.chip).angle != move.pose.angle;
                 ++turn)
                input.turn(1);
            const Point way = (move.pose.centre - input.shownPose(move.chip).centre) * 4;
            input.nudge(qRound(way.x), qRound(way.y));
            input.drop();
        }
        QCOMPARE(app.session().phase(), Session::Finished);
    }
};

const TestRegistration<TestChipsSets> chipsSetsTest;

} // namespace baibian::chips

#include "tst_chips_sets.moc"
