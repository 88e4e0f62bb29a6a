#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

namespace baibian {

class TestPlayers : public QObject {
    Q_OBJECT

    using Experience = PlayerProfile::Experience;

    static QStringList namesOf(Sandbox& app)
    {
        QStringList names;
        for (const Player* player : app.players().all())
            names.append(player->name());
        return names;
    }

private slots:
    void init() { failOnWarnings(); }

    void aNameNeedsAVisibleCharacter()
    {
        for (const QString name : {"", " ", "\u200B", "\u3000\uFEFF"})
            QVERIFY(!PlayerProfile::nameError(name).isEmpty());
        QVERIFY(PlayerProfile::nameError("👩\u200D🚀").isEmpty());
    }

    void eachPlayerHasTheirOwnGamesRecordsAndPreferences()
    {
        const Home home;
        {
            Sandbox app(home);
            app.solve();
            app.goTo("classic", 1);
            app.session().play(chips::dropAt(0, 2, 2));
            app.session().setCoaching(true);

            app.switchTo(app.players().add({"Mia", "fox"}));
            QCOMPARE(app.level(), LevelId("first-steps", 0));
            QVERIFY(app.session().records().isEmpty() && !app.session().isCoaching());
            app.goTo("classic", 1);
            QCOMPARE(app.session().moves(), 0);
        }
        Sandbox app(home, FirstLevel::AsForANewPlayer);
        QCOMPARE(app.players().current()->name(), "Mia");
        app.switchTo(*app.players().all().first());
        QCOMPARE(app.level(), LevelId("classic", 1));
        QCOMPARE(app.session().moves(), 1);
        QCOMPARE(app.session().records().keys().size(), 1);
        QVERIFY(app.session().isCoaching());
        QVERIFY(QFile::exists(home.dataPath("chips/records.json")));
    }

    void packsAreSharedButRollsOfTheDiceAreNot()
    {
        const Home home;
        Sandbox app(home);
        Player& first = *app.players().current();
        Player& second = app.players().add({"Mia"});
        const auto listsWeek = [&] {
            return app.packTexts(chips::PackListModel::NameRole).contains("week.txt");
        };
        app.open(home.write("week.txt", chips::letterELine));
        app.game().generator().rollDice();
        app.awaitLevel("dice", 0);

        app.switchTo(second);
        await(listsWeek);
        app.game().generator().rollDice();
        app.awaitLevel("dice", 0);
        app.game().levelList()->setProperty("pack", builtInPacks);
        await([&] { return app.game().levelList()->canRemovePack(); });
        app.game().levelList()->removePack();

        app.switchTo(first);
        await([&] { return !listsWeek(); });
        QCOMPARE(app.game().openLevel().pack->size(), 1);
    }

    void onlySeveralPlayersAreAskedWhoIsPlaying()
    {
        const Home home;
        Sandbox app(home);
        const AppScreen& picker = *app.controller().playerManager()->screen();
        app.controller().launchAtStart({});
        QVERIFY(!picker.isShown());
        app.controller().launchAtStart({.player = "Mia"});
        QVERIFY(!picker.isShown());
        app.controller().launchAtStart({});
        QVERIFY(picker.isShown());
    }

    void aNameIsTextAndNeverAPath()
    {
        const Home home;
        const QStringList names{"../../etc", "a/b\\c", "<b>&", "小明", "CON"};
        {
            Sandbox app(home);
            for (const QString& name : names + QStringList{" con "})
                app.controller().launch({.player = name});
        }
        Sandbox app(home);
        QCOMPARE(namesOf(app).mid(1), names);
        QCOMPARE(QDir(home.dataPath("players")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"2", "3", "4", "5", "6"}));
    }

    void thereIsRoomForSixty()
    {
        const Home home;
        Sandbox app(home);
        while (app.players().hasRoomFor(1))
            app.players().add({});
        app.controller().launch({.player = "One more"});
        QCOMPARE(app.players().all().size(), 60);
        QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
    }

    void aBeginnerGetsTheGentlestOfEverything()
    {
        const Home home;
        Sandbox app(home);
        app.switchTo(app.players().add({.name = "Mia", .experience = Experience::Beginner}));
        QCOMPARE(app.level(), LevelId("first-steps", 0));
        QVERIFY(!app.players().current()->showsClock());
        sliding::BoardChooser& boards = *app.showSliding().boardChooser();
        QCOMPARE(boards.wantedSize(), QSize(3, 3));
        QVERIFY(boards.isEasy());
        QCOMPARE(app.show<tictactoe::TictactoeGame>().level(), 1);

        app.switchTo(app.players().add({.name = "Leo", .experience = Experience::Experienced}));
        QCOMPARE(app.level(), LevelId("classic", 0));
        QVERIFY(app.players().current()->showsClock());
    }

    void aResetAndARemovalAreUndoneWhole()
    {
        const Home home;
        Sandbox app(home);
        PlayerPickerController& manager = *app.controller().playerManager();
        Player& first = *app.players().current();
        app.players().add({"Mia"});
        app.solve();
        app.goTo("classic", 3);
        app.session().play(chips::dropAt(0, 2, 2));

        manager.reset(&first);
        app.awaitPlayerChange();
        QCOMPARE(app.level(), LevelId("first-steps", 0));
        QVERIFY(app.session().records().isEmpty());
        manager.remove(&first);
        app.awaitPlayerChange();
        QCOMPARE(namesOf(app), QStringList{"Mia"});

        manager.undo();
        manager.undo();
        app.switchTo(first);
        QCOMPARE(app.level(), LevelId("classic", 3));
        QCOMPARE(app.session().moves(), 1);
        QCOMPARE(app.session().records().keys().size(), 1);
        QVERIFY(manager.undoText().isEmpty());
    }

    void aResetKeepsPreferencesAndItsUndoLosesNothingPlayedSince()
    {
        const Home home;
        Sandbox app(home);
        PlayerPickerController& manager = *app.controller().playerManager();
        app.session().setCoaching(true);
        app.goTo("classic", 3);
        manager.reset(app.players().current());
        app.awaitPlayerChange();
        QVERIFY(app.session().isCoaching());
        app.solve();

        manager.undo();
        app.awaitPlayerChange();
        QCOMPARE(app.level(), LevelId("classic", 3));
        app.notices().pressButton();
        app.awaitPlayerChange();
        QCOMPARE(app.session().phase(), Session::Finished);
    }

    void aGrownUpHidesCommandsBehindASum()
    {
        const Home home;
        Sandbox app(home);
        PlayerEditor& editor = *app.controller().playerEditor();
        editor.edit(app.players().current());
        QVERIFY(!editor.answerSum("2"));
        const QStringList terms = editor.sum().split(' ');
        QVERIFY(editor.answerSum(QString::number(terms[0].toInt() + terms[2].toInt())));
        editor.setHidesAnswer(true);
        editor.setHidesEditor(true);
        editor.setHidesFiles(true);
        editor.finish();

        for (const char* id : {"showAnswer", "edit", "makeYourOwn", "newPack", "addToOwnPack",
                               "share", "worksheet", "results"})
            QVERIFY2(!app.game().command(id)->action()->isEnabled(), id);
        for (const char* id : {"open", "paste", "importPlayers", "exportEverything"})
            QVERIFY2(!app.controller().command(id)->action()->isEnabled(), id);
        QVERIFY(app.game().command("hint")->action()->isEnabled());
    }

    void aGameForTwoNamesThePlayersAndKeepsATallyForEachPair()
    {
        const Home home;
        Sandbox app(home);
        app.players().add({"Mia", "fox"});
        app.players().add({"Leo", "owl"});
        auto& game = app.show<tictactoe::TictactoeGame>();
        QCOMPARE(game.status()->names().last(), "Mia");
        for (const int cell : {0, 3, 1, 4, 2})
            game.mark(cell);
        QCOMPARE(game.status()->tally(), (QList{1, 0, 0}));
        app.players().stepPartner(1);
        QCOMPARE(game.status()->avatars(), (QStringList{"panda", "owl"}));
        QCOMPARE(game.status()->tally(), (QList{0, 0, 0}));
    }

    void anExportComesBackBesideWhatIsThere()
    {
        const Home school;
        const Home home;
        const QString file = school.path("all.baibian-players");
        {
            Sandbox app(school);
            app.open(school.write("week.txt", chips::letterELine));
            app.switchTo(app.players().add({"Mia", "fox"}));
            app.solve();
            for (const int cell : {0, 3, 1, 4, 2})
                app.show<tictactoe::TictactoeGame>().mark(cell);
            app.players().stepPartner(0);
            app.controller().setCurrent(&app.game());
            app.goTo("classic", 2);
            app.session().play(chips::dropAt(0, 2, 2));
            app.controller().playerTransfer()->exportTo(file, nullptr);
            await([&] { return QFile::exists(file); });
        }
        Sandbox app(home);
        app.players().add({"Mia", "owl"});
        app.solve();
        app.open(file);
        QCOMPARE(namesOf(app), (QStringList{"Player 1", "Mia", "Player 1 (2)", "Mia (2)"}));
        QCOMPARE(app.session().phase(), Session::Finished);
        await([&] { return app.packTexts(chips::PackListModel::NameRole).contains("week.txt"); });

        app.switchTo(*app.players().all().last());
        QCOMPARE(app.players().current()->avatar(), "fox");
        QCOMPARE(app.level(), LevelId("classic", 2));
        QCOMPARE(app.session().moves(), 1);
        QCOMPARE(app.session().records().keys().size(), 1);
        const inarow::MatchStatus& match = *app.show<tictactoe::TictactoeGame>().status();
        QCOMPARE(match.names().last(), "Player 1 (2)");
        QCOMPARE(match.tally(), (QList{1, 0, 0}));
    }

    void aRefusedImportAddsNobody()
    {
        const Home home;
        Sandbox app(home);
        const QByteArray whole = PlayerExport{{{{"Mia"}}}}.toBytes();
        for (const QByteArray& bytes : {whole.left(whole.size() / 2), chips::letterELine}) {
            app.open(home.write("mia.baibian-players", bytes));
            QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
        }
        QVERIFY(!app.players().hasSeveral());
    }

    void progressCountsStarsBestsAndBadges()
    {
        const Home home;
        Sandbox app(home);
        const auto earned = [&] {
            QStringList ids;
            for (const BadgeProgress& badge : app.progress().badges) {
                if (badge.isEarned)
                    ids.append(badge.id);
            }
            return ids;
        };
        app.askForHint();
        app.solve();
        QCOMPARE(earned(), QStringList());
        app.game().generator().openDaily(QDate::currentDate());
        app.awaitLevel("daily", 0);
        app.solve();
        QCOMPARE(earned(), QStringList{"firstStar"});

        const GameProgress progress = app.progress();
        QCOMPARE(progress.badges.size(), 23);
        QCOMPARE(progress.stars, 1);
        QCOMPARE(progress.dailyStreak, 1);
        QCOMPARE(progress.bests.size(), 1);
        const PackProgress classic = progress.packs.at(2);
        QCOMPARE(std::tuple(classic.stars, classic.solved, classic.total), std::tuple(0, 1, 55));
    }
};

const TestRegistration<TestPlayers> playersTest;

} // namespace baibian

#include "tst_players.moc"
