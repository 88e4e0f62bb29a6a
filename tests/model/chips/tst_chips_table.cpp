#include "engine/chips/grid_placement.h"
#include "files/core/language.h"
#include "support/chips_examples.h"
#include "support/model_mirror.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace baibian::chips {

namespace {

QVariant role(Sandbox& app, int chip, ChipListModel::Role role)
{
    return app.game().chipList()->index(chip).data(role);
}

QList<int> chipsMarked(Sandbox& app, ChipListModel::Mark mark)
{
    QList<int> chips;
    for (int chip = 0; chip < app.position().chipCount(); ++chip) {
        if (role(app, chip, ChipListModel::MarkRole) == mark)
            chips << chip;
    }
    return chips;
}

bool showsTarget(Sandbox& app, int chip)
{
    return role(app, chip, ChipListModel::TargetRole).toMap()["visible"].toBool();
}

} // namespace

class TestChipsTable : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void theModelsKeepTheirViewsUpToDate()
    {
        const Home home;
        Sandbox app(home);
        ChipsGame& game = app.game();
        game.levelList()->showOpenPack();
        game.browser()->path()->setColumns(4);
        const QAbstractItemModelTester board(game.board());
        const QAbstractItemModelTester table(game.chipList());
        const QAbstractItemModelTester levelList(game.levelList());
        const ModelMirror chips(*game.chipList());
        const QAbstractItemModelTester path(game.browser()->path());
        const ModelMirror cards(*game.browser()->path());

        std::mt19937 random(4);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto anywhere = [&] { return QPointF(below(160) / 10.0 - 5, below(100) / 10.0 - 2); };
        ChipInput& input = app.input();
        const std::vector<std::function<void()>> actions{
            [&] { input.grab(below(9) - 1, anywhere()); },
            [&] { input.dragTo(anywhere()); },
            [&] { input.drop(); },
            [&] { input.putBack(); },
            [&] { input.pickUp(); },
            [&] { input.nudge(below(3) - 1, below(3) - 1); },
            [&] { input.turn(1); },
            [&] { input.flip(); },
            [&] { input.sendHome(); },
            [&] { input.previewMoveTo(anywhere()); },
            [&] { input.moveSelectedTo(anywhere()); },
            [&] { input.turnRingBy(below(360)); },
            [&] { input.releaseRing(); },
            [&] { game.hints()->showWrongPlaceAt(anywhere()); },
            [&] { input.setView({-9, -4, 20.0 + below(9), 12}); },
            [&] { game.hint(); },
            [&] { app.session().undo(); },
            [&] { app.session().redo(); },
            [&] { app.session().restart(); },
            [&] { game.levelList()->choose(below(3)); },
            [&] { app.solve(); },
            [&] { app.session().requestHelp(HelpRequest::Answer); }};
        for (int step = 0; step < 1500; ++step) {
            actions[random() % actions.size()]();
            QCoreApplication::processEvents();
            QVERIFY(chips.isUpToDate() && cards.isUpToDate());
            for (int chip = 0; chip < 8; ++chip) {
                QCOMPARE(role(app, chip, ChipListModel::CentreRole).toPointF(),
                         toPointF(input.shownPose(chip).centre));
                QCOMPARE(role(app, chip, ChipListModel::HeldRole).toBool(), input.holds(chip));
            }
        }
        QCOMPARE(game.board()->rowCount(), 36);
    }

    void aPointInANotchReachesWhatLiesBeneath()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 20, 3));
        app.session().play(dropAt(Corner, 20, 3));
        app.input().setView({-30, -30, 60, 60});
        QCOMPARE(app.game().chipList()->chipAt({20.5, 3.5}), Corner);
        QCOMPARE(app.game().chipList()->chipAt({19.5, 2.5}), Square);
        QCOMPARE(app.game().chipList()->chipAt({18.5, 2.5}), -1);
    }

    void aPlacedChipNeverHidesAMisfit()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Domino, 1, 1, eighthTurn));
        app.session().play(dropAt(Square, 1, 1));
        app.input().select(Square);
        QCOMPARE(app.game().chipList()->chipAt({1, 1}), Domino);
        QCOMPARE(chipsMarked(app, ChipListModel::Misfit), QList<int>{Domino});
    }

    void noChipIsBuriedOutOfSight()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Domino, -3, 3));
        app.session().play(dropAt(Square, -3, 3));
        QCOMPARE(app.game().chipList()->chipAt({-3, 3}), Domino);
    }

    void undoDuringADragOnlyLetsGo()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.input().grab(Domino, {});
        app.run("undo");
        QCOMPARE(app.input().grip(), ChipInput::Empty);
        QCOMPARE(app.session().moves(), 1);
    }

    void puttingAChipBackIsNoMove()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.input().grab(Domino, {});
        app.input().drop();
        app.input().grab(Square, {1, 1});
        app.input().dragTo({1.2, 1.2});
        app.input().drop();
        QCOMPARE(app.session().moves(), 1);
    }

    void quarterTurnsFirstStraightenADiagonalChip()
    {
        const Home home;
        Sandbox app(home);
        app.input().select(Tee);
        app.input().turn(1);
        app.run("quarterTurns");
        app.input().turn(1);
        QCOMPARE(app.position().state(Tee).pose.angle, quarterTurn);
        app.input().turn(1);
        QCOMPARE(app.position().state(Tee).pose.angle, 2 * quarterTurn);
    }

    void aHintSaysWhichChipThenWhereAndStaysUntilFollowed()
    {
        const Home home;
        Sandbox app(home);
        app.askForHint();
        const Move move = must(app.session().advice().detail.next);
        QCOMPARE(chipsMarked(app, ChipListModel::TryNext), QList<int>{move.chip});
        QVERIFY(app.game().message().contains(
            role(app, move.chip, ChipListModel::NameRole).toString()));
        QVERIFY(!showsTarget(app, move.chip));

        app.game().hint();
        app.input().select(move.chip);
        app.input().turn(1);
        QVERIFY(showsTarget(app, move.chip));

        app.session().play(move);
        QVERIFY(!showsTarget(app, move.chip));
        QCOMPARE(app.game().message(), "");
    }

    void aForcedStepLightsItsCellThenShowsTheChipAndThenPlacesIt()
    {
        const Home home;
        Sandbox app(home);
        app.goTo("logic", 0);
        SearchBudget budget;
        for (const ForcedStep& step : explain(app.position().puzzle(), budget).steps) {
            app.askForHint();
            QCOMPARE(app.game().hints()->litArea().boundingRect().toAlignedRect(),
                     QRect(step.cell.column, step.cell.row, 1, 1));
            QCOMPARE(chipsMarked(app, ChipListModel::TryNext), QList<int>{});
            app.game().hint();
            QVERIFY(showsTarget(app, step.place.chip));
            app.game().hint();
            QCOMPARE(app.position().state(step.place.chip).fit, Fit::Placed);
        }
        QCOMPARE(app.session().phase(), Session::Finished);
        QVERIFY(app.session().isAssisted());
    }

    void pointingAtAWrongPlaceOrCarryingAChipThereShowsWhatItSpoils()
    {
        const Home home;
        Sandbox app(home);
        app.paste("baibian:chips:1:grid,ooooxo/ooooxo/ooxoox/oxooxo/xooooo/ooxooo,classic");
        app.awaitLevel("pasted", 0);
        ChipHintPresenter& hints = *app.game().hints();
        for (app.askForHint(); !hints.hasWrongPlaces(); app.askForHint()) {
            app.game().hint();
            app.game().hint();
        }
        QVERIFY(hints.shadedArea().isEmpty());
        const ForcedStep reason = must(app.session().advice().detail.reason);
        int warnings = 0;
        for (const RefutedPlacement& wrong : reason.wrongPlaces) {
            for (const Cell cell : wrong.place.cells) {
                hints.showWrongPlaceAt({cell.column + 0.5, cell.row + 0.5});
                const bool isOfRightPlace = std::ranges::count(reason.place.cells, cell) > 0;
                QCOMPARE(app.game().tone(), isOfRightPlace ? Game::Good : Game::Warning);
                warnings += isOfRightPlace ? 0 : 1;
            }
        }
        QVERIFY(warnings > 0);
        hints.stopPointing();
        QCOMPARE(app.game().tone(), Game::Good);
        const auto [chip, cells] = reason.wrongPlaces[0].place;

        const Pose pose = poseOver(app.position().puzzle().chip(chip), cells);
        app.session().play({Move::Kind::Drop, chip, pose.movedTo({-4, 3})});
        app.input().grab(chip, toPointF(app.input().shownPose(chip).centre));
        app.input().dragTo(toPointF(pose.centre));
        QCOMPARE(hints.wrongPlaceOf(chip), pose);
        QCOMPARE(app.game().tone(), Game::Warning);
    }

    void aHintedChipDroppedUnturnedShowsItsTurnAndNoCross()
    {
        for (const auto& [level, marks] :
             {std::pair(8, QList{ChipListModel::TurnLeft, ChipListModel::TurnRight}),
              std::pair(16, QList{ChipListModel::Flip})}) {
            const Home home;
            Sandbox app(home);
            app.goTo("first-steps", level);
            app.askForHint();
            app.game().hint();
            const Move move = must(app.session().advice().detail.next);
            app.input().select(0);
            const Point onOutline = move.pose.map(app.position().puzzle().chip(0).landmarks[0]);
            QVERIFY(app.input().moveSelectedTo(toPointF(onOutline)));
            QCOMPARE(app.position().state(0).fit, Fit::Misfit);
            const auto mark = role(app, 0, ChipListModel::MarkRole).value<ChipListModel::Mark>();
            QVERIFY(marks.contains(mark));
            if (mark == ChipListModel::Flip)
                app.input().flip();
            else
                app.input().turn(mark == ChipListModel::TurnRight ? 1 : -1);
            QCOMPARE(app.session().phase(), Session::Finished);
        }
    }

    void aHintGoesWhenAnotherChipIsPlaced()
    {
        const Home home;
        Sandbox app(home);
        app.askForHint();
        app.session().play(dropAt(Domino, 1, 0.5));
        QCOMPARE(chipsMarked(app, ChipListModel::TryNext), QList<int>{});
    }

    void atADeadEndAHintShadesTheCellAndThenNamesWhatToLift()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.session().play(
            dropAt(ShortBar, 4.5, 1.5, quarterTurn)); // This cuts off the cell at (1, 3).
        app.askForHint();
        QCOMPARE(app.game().tone(), Game::Warning);
        QCOMPARE(app.game().hints()->shadedArea().boundingRect().toAlignedRect(),
                 QRect(3, 1, 1, 1));
        QCOMPARE(chipsMarked(app, ChipListModel::Lift), QList<int>{});
        app.game().hint();
        QCOMPARE(chipsMarked(app, ChipListModel::Lift), QList<int>{ShortBar});
        app.game().hint();
        QCOMPARE(app.position().state(ShortBar).fit, Fit::OffBoard);
        QVERIFY(app.game().hints()->shadedArea().isEmpty());

        app.session().undo();
        app.askForHint();
        app.game().hint();
        app.session().play(app.position().moveHome(ShortBar));
        QCOMPARE(chipsMarked(app, ChipListModel::Lift), QList<int>{});
    }

    void theCoachSpeaksAfterEveryDrop()
    {
        const Home home;
        Sandbox app(home);
        app.session().setCoaching(true);
        app.session().play(dropAt(Square, 1, 1));
        await([&] { return app.game().tone() == Game::Good; });
        app.session().play(dropAt(ShortBar, 4.5, 1.5, quarterTurn));
        await([&] { return app.game().tone() == Game::Warning; });
        app.session().play(dropAt(ShortBar, 3, 3));
        await([&] { return app.game().tone() == Game::Plain && !app.game().message().isEmpty(); });
        app.session().setCoaching(false);
        QCOMPARE(app.game().message(), "");
    }
};

const TestRegistration<TestChipsTable> chipsTableTest;

} // namespace baibian::chips

#include "tst_chips_table.moc"
