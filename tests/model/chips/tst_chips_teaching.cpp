#include "files/chips/bundled_packs.h"
#include "files/core/language.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>

namespace baibian::chips {

class TestChipsTeaching : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void aNewPlayerClimbsFromOneChipToClassic()
    {
        const Home home;
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        QCOMPARE(app.level(), LevelId("first-steps", 0));
        QVERIFY(app.game().isForBeginners() && !app.game().instruction().isEmpty());
        app.input().select(0);
        app.input().turn(1);
        QCOMPARE(app.position().state(0).pose.angle, quarterTurn);

        app.goTo("first-steps", 47);
        app.game().newPuzzle();
        app.awaitLevel("classic", 0);
        app.input().select(0);
        app.input().turn(1);
        QCOMPARE(app.position().state(0).pose.angle, eighthTurn);
    }

    void eachGestureIsShownOnceWhereItIsFirstNeeded()
    {
        const Home home;
        {
            Sandbox app(home, FirstLevel::AsForANewPlayer);
            GestureDemoController& demo = *app.game().demo();
            for (const auto& [level, gesture] :
                 {std::pair(0, "drag"), std::pair(8, "turn"), std::pair(16, "flip")}) {
                app.goTo("first-steps", level);
                await([&] { return demo.isRunning(); });
                QCOMPARE(demo.gestures().last(), gesture);

                // A demonstration that was cut short comes again when the player misses.
                app.input().grab(0, {});
                QVERIFY(!demo.isRunning());
                app.session().play(dropAt(0, 2.5, 2.5));
                await([&] { return demo.isRunning(); });
                demo.markShown();
            }
            QVERIFY(!app.session().isAssisted());
        }
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        app.goTo("classic", 0);
        QVERIFY(!app.game().demo()->isRunning());
        app.run("showGestures");
        QCOMPARE(app.game().demo()->gestures(), (QStringList{"drag", "turn", "flip"}));
    }

    void aTangramIsRecordedInTheMostRevealingStyleThatWasUsed()
    {
        const Home home;
        QString key;
        {
            Sandbox app(home);
            app.goTo("tangram", 0);
            key = app.session().saveKey();
            app.run("coloured");
            app.run("lines");
            QCOMPARE(app.session().recordKey(), key + "-lines");
            app.session().play(dropAt(0, -3, 1));
            app.run("silhouette");
        }
        Sandbox app(home);
        QCOMPARE(app.game().styleModel()->style(), TangramStyle::Silhouette);
        app.solve();
        QVERIFY(app.session().records().contains(key + "-lines"));
        QVERIFY(!app.session().records().contains(key));
        QCOMPARE(app.progressOf("Tangram"), "1/78");

        app.session().restart();
        QCOMPARE(app.session().bestTime(), "");
        app.solve();
        QVERIFY(app.session().records().contains(key));
        app.goTo("first-tangrams", 0);
        QCOMPARE(app.game().styleModel()->style(), TangramStyle::Colored);
    }

    void undoingARestartKeepsTheMoreRevealingStyle()
    {
        const Home home;
        Sandbox app(home);
        app.goTo("tangram", 0);
        app.session().play(dropAt(0, -3, 1));
        app.session().restart();
        app.run("coloured");
        app.session().undo();
        QCOMPARE(app.session().recordKey(), app.session().saveKey() + "-coloured");
        QCOMPARE(app.game().styleModel()->recordedStyleText(), "With the colours.");
    }

    void showMeHowGivesAwayNoPlace()
    {
        const Home home;
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        app.goTo("first-steps", 2);
        app.run("showGestures");
        QCOMPARE(app.game().demo()->plan()["to"].toPointF(),
                 toPointF(app.position().puzzle().bounds().centre()));
        QVERIFY(!app.session().isAssisted());
    }

    void aChipOnItsHintedPlaceIsSeatedByFollowingItsMark()
    {
        const Home home;
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        ChipHintPresenter& hints = *app.game().hints();
        // These levels have one loose chip, which must be turned or flipped.
        for (const int level : {8, 9, 16, 17}) {
            app.goTo("first-steps", level);
            hints.hint();
            await([&] { return hints.step() == ChipHintPresenter::Nudge; });
            hints.hint();
            const Point offCentre = must(hints.targetOf(0)).centre + Point{0.7, 0.6};
            app.session().play(
                {Move::Kind::Drop, 0, app.position().state(0).pose.movedTo(offCentre)});
            app.input().select(0);
            int clicks = 0;
            while (clicks < 4 && hints.correctSelected())
                ++clicks;
            QCOMPARE(app.session().phase(), Session::Finished);
        }
    }

    void escapeEndsATurnOfTheRing()
    {
        const Home home;
        Sandbox app(home);
        app.input().select(0);
        app.input().turnRingBy(100);
        QVERIFY(app.game().cancelGesture());
        app.input().releaseRing();
        QCOMPARE(app.position().state(0).pose.angle, 0);
    }

    void thePathWindsThroughItsWorldsAndShowsOwnSolutions()
    {
        const Home home;
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        app.solve();
        LevelPathModel& path = *app.game().browser()->path();
        const QAbstractItemModelTester tester(&path);
        app.game().showLevels();
        path.setColumns(5);
        const auto at = [&](int row, int role) { return path.index(row).data(role); };
        QCOMPARE(path.rowCount(), 55);
        QCOMPARE(at(0, LevelPathModel::WorldRole).toMap()["solved"], 1);
        QCOMPARE(at(4, LevelPathModel::ToNextRole), QPoint(0, 1));
        QCOMPARE(at(9, LevelPathModel::LevelRole), 4);
        QCOMPARE(at(5, LevelPathModel::KindRole), LevelPathModel::WorldHeader);
        QCOMPARE(at(54, LevelPathModel::KindRole), LevelPathModel::Empty);
        QCOMPARE(path.rowAfterMoving(4, 1), 9);
        QVERIFY(at(2, LevelPathModel::DoneToPreviousRole).toBool()
                && !at(2, LevelPathModel::DoneToNextRole).toBool());
        await([&] { return at(1, LevelListModel::SolutionsRole).toList().size() == 1; });
        await([&] { return at(1, LevelListModel::DifficultyRole) == 1; });

        path.choose(0);
        app.awaitLevel("first-steps", 1);
        path.choose(53);
        app.awaitLevel("first-steps", 47);
    }

    void theCalendarCountsTheDaysInARow()
    {
        const Home home;
        Sandbox app(home);
        DailyCalendarModel& calendar = *app.game().browser()->calendar();
        const QAbstractItemModelTester tester(&calendar);
        int level = 0;
        for (const QDate date : {QDate(2026, 2, 26), {2026, 2, 28}, {2026, 3, 1}, {2026, 3, 2}}) {
            app.game().generator().openDaily(date);
            app.awaitLevel("daily", level++);
            app.solve();
        }
        for (const auto& [day, streak] : {std::pair(2, 3), std::pair(4, 0), std::pair(3, 3)}) {
            calendar.show({2026, 3, day});
            await([&, expected = streak] { return calendar.streak() == expected; });
        }
        // March 2026 begins on a Sunday, and needs six weeks.
        QCOMPARE(calendar.rowCount(), 42);
        QVERIFY(calendar.index(6).data(DailyCalendarModel::SolvedRole).toBool());
        QVERIFY(!calendar.index(9).data(DailyCalendarModel::PlayableRole).toBool());
        calendar.play(8);
        app.awaitLevel("daily", 4);
    }

    void theRollThatIsShownIsTheOnePlayedAndLogicGoesOnAsLogic()
    {
        const Home home;
        Sandbox app(home);
        DiceRollController& dice = *app.game().browser()->dice();
        dice.roll();
        dice.play();
        app.awaitLevel("dice", 0);
        QCOMPARE(app.game().heading(), dice.faces());

        app.game().generator().makeEndless(Grade::Logic);
        app.awaitLevel("endless", 0);
        app.game().newPuzzle();
        app.awaitLevel("endless", 1);
        SearchBudget budget;
        QVERIFY(explain(app.position().puzzle(), budget).isComplete);
    }

    void aReplacedLevelWithProgressStaysPlayableWithItsRecord()
    {
        const Home home;
        const Puzzle duck = *BundledPack::replacedLevels().read().levels.front().puzzle;
        {
            Sandbox app(home);
            QCOMPARE(app.game().levelList()->packs()->rowCount(), builtInPacks);
            app.paste(codeOf(duck));
            app.awaitLevel("pasted", 0);
            app.solve();
        }
        // This is the index as it was when the duck was level 13 of Classic.
        home.write("data/baibian/chips/library.json",
                   json("{'format': 'baibian-chips-library', 'version': 1, 'pack': 'classic', "
                        "'level': 12, 'key': '"
                        + keyOf(duck).toLatin1() + "'}"));
        Sandbox app(home);
        QCOMPARE(app.level(), LevelId("earlier", 0));
        QCOMPARE(app.game().heading(), "Duck");
        QCOMPARE(app.session().phase(), Session::Finished);
        QCOMPARE(app.progressOf("Earlier levels"), "1/1");
    }

    void theEditorGivesChipsAndLeavesTangramChipsOut()
    {
        const Home home;
        QStringList sketches;
        const auto sketchesOf = [](Sandbox& app) {
            QStringList texts;
            for (const DraftLevel& draft : app.game().editor()->document()->draftPack().drafts)
                texts.append(QString::fromStdString(draftText(draft.boardDraft)));
            return texts;
        };
        {
            Sandbox app(home);
            LevelEditor& editor = *app.game().editor();
            app.game().edit();
            GridEditModel& grid = *editor.gridEdit();
            grid.setProperty("brush", GridEditModel::Given);
            for (const int column : {0, 5}) {
                await([&] { return !editor.checker()->solution().empty(); });
                grid.beginStroke(column, 5);
            }
            QCOMPARE(must(editor.draft().puzzle).chipCount(), 6);
            grid.beginStroke(0, 5);
            QCOMPARE(must(editor.draft().puzzle).chipCount(), 7);

            editor.chipPalette()->chooseSet(3);
            for (const int chip : {0, 1, 2, 4, 5, 6})
                editor.chipPalette()->toggle(chip);
            app.session().play(dropAt(0, 3, 3));
            await([&] { return editor.checker()->isSolvable(); });
            QCOMPARE(puzzleText(must(editor.draft().puzzle)), "shape,0:0/1:0/1:1/0:1,4500,square");
            sketches = sketchesOf(app);
        }
        Sandbox app(home);
        await([&] { return sketchesOf(app) == sketches; });
    }
};

const TestRegistration<TestChipsTeaching> chipsTeachingTest;

} // namespace baibian::chips

#include "tst_chips_teaching.moc"
