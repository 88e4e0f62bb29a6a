#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <QJsonDocument>

namespace baibian {

/// Checks that neither a bad entry in a stored file nor a single gesture loses the player's work.
class TestLostWork : public QObject {
    Q_OBJECT

    // Replaces one element of an array in a stored file, and returns the file's new content.
    static QByteArray spoil(const QString& path, const QStringList& keys, int index,
                            const QJsonValue& bad)
    {
        const std::function<QJsonValue(const QJsonValue&, int)> replace =
            [&](const QJsonValue& value, int depth) -> QJsonValue {
            if (depth == keys.size()) {
                QJsonArray array = value.toArray();
                array[index] = bad;
                return array;
            }
            QJsonObject object = value.toObject();
            object.insert(keys[depth], replace(object.value(keys[depth]), depth + 1));
            return object;
        };
        const QByteArray content =
            QJsonDocument(replace(QJsonDocument::fromJson(contentOf(path)).object(), 0).toObject())
                .toJson();
        writeFile(path, content);
        return content;
    }

    // Waits for the notice about one dropped entry, and checks that the original has been copied.
    static void expectOneDropped(Sandbox& app, const QString& path, const QByteArray& original)
    {
        await([&] { return app.notices().kind() == Notices::Kind::Storage; });
        QCOMPARE(app.notices().details().size(), 1);
        const QFileInfo file(path);
        const QFileInfoList copies = file.dir().entryInfoList({file.fileName() + ".damaged-*"});
        QCOMPARE(copies.size(), 1);
        QCOMPARE(contentOf(copies.first().filePath()), original);
    }

    static void makeEndless(Sandbox& app)
    {
        const chips::SharedPack before = app.game().openLevel().pack;
        app.game().generator().makeEndless(chips::Grade::Easy);
        await([&] { return app.game().openLevel().pack != before; });
    }

private slots:
    void init() { failOnWarnings(); }

    void aBadMoveLosesOnlyTheMovesFromThereOn()
    {
        const Home home;
        Sandbox(home).solve();
        const QString path =
            home.dataPath("chips/saves/" + puzzleKey(puzzleText(chips::letterE())) + ".json");
        const QByteArray original =
            spoil(path, {"attempt", "steps"}, 7, QJsonObject{{"moves", "drop,9,1,1,0,0"}});
        {
            Sandbox app(home);
            QCOMPARE(app.session().moves(), 7);
            QCOMPARE(app.session().bestTime(), "0:00");
            expectOneDropped(app, path, original);
        }
        Sandbox again(home);
        QCOMPARE(again.session().moves(), 7);
        QCOMPARE(again.notices().kind(), Notices::Kind::None);
    }

    void aBadRecordLosesNoOther()
    {
        const Home home;
        const QString key = puzzleKey(puzzleText(chips::letterE()));
        {
            Sandbox app(home);
            for (int win = 0; win < 3; ++win) {
                app.solve();
                app.run("restart");
            }
        }
        const QString path = home.dataPath("chips/records.json");
        const QByteArray original = spoil(path, {"wins", key}, 1, QJsonObject{{"ms", -5}});
        Sandbox app(home);
        QCOMPARE(app.session().records().all(key).size(), 2);
        expectOneDropped(app, path, original);
    }

    void aBadLevelLosesNoOtherOfEndless()
    {
        const Home home;
        {
            Sandbox app(home);
            for (int level = 0; level < 3; ++level)
                makeEndless(app);
        }
        const QString path = home.dataPath("chips/packs/endless.json");
        const QByteArray original =
            spoil(path, {"levels"}, 0, QJsonObject{{"board", QJsonArray{"."}}});
        Sandbox app(home);
        QCOMPARE(app.level(), LevelId("endless", 1));
        expectOneDropped(app, path, original);
    }

    void aBadDraftLosesNoOtherOfThePack()
    {
        const Home home;
        QString path;
        {
            Sandbox app(home);
            app.run("makeYourOwn");
            app.run("newPuzzle");
            app.run("newPuzzle");
            path = home.dataPath("chips/packs/" + app.game().editor()->document()->id() + ".json");
        }
        const QByteArray original = spoil(path, {"drafts"}, 1, QJsonObject{{"sketch", "grid,?"}});
        Sandbox app(home);
        await([&] { return app.game().editor()->mode() == chips::LevelEditor::Editing; });
        QCOMPARE(app.game().editor()->document()->rowCount(), 2);
        expectOneDropped(app, path, original);
    }

    void generatedPacksKeepOnlyNewAndPlayedLevels()
    {
        const Home home;
        Sandbox app(home);
        makeEndless(app);
        app.solve();
        const QString solved = app.session().saveKey();
        makeEndless(app);
        app.session().play(chips::dropAt(chips::Square, 1, 1));
        const QString begun = app.session().saveKey();
        for (int level = 0; level < chips::PackLibrary::keptGeneratedLevels + 10; ++level)
            makeEndless(app);
        const QStringList keys = app.game().openLevel().pack->keys;
        QCOMPARE(keys.size(), chips::PackLibrary::keptGeneratedLevels + 2);
        QCOMPARE(keys.first(2), (QStringList{solved, begun}));
    }

    void theEditorKnowsWhenSavingFailsAndWorksAgain()
    {
        const Home home;
        home.write("data", "in the way");
        Sandbox app(home);
        app.run("makeYourOwn");
        app.run("newPuzzle");
        const chips::LevelEditor& editor = *app.game().editor();
        await([&] { return editor.savingFails(); });
        QVERIFY(QFile::remove(home.path("data")));
        await([&] { return !editor.savingFails(); });
        QCOMPARE(app.notices().kind(), Notices::Kind::Confirmation);
        // The pack's write may be queued behind the one that first succeeds again.
        const QString pack = "chips/packs/" + app.game().editor()->document()->id() + ".json";
        await([&] { return QFile::exists(home.dataPath(pack)); });
    }

    void aFinishedGameCanBeCopiedAndBroughtBack()
    {
        const Home home;
        {
            Sandbox app(home);
            auto& game = app.show<tictactoe::TictactoeGame>();
            for (const int cell : {0, 3, 1, 4, 2})
                game.mark(cell);
            QCOMPARE(game.session()->puzzleCode(), "baibian:tictactoe:1:xx./oo./...,3");
            app.run("newPuzzle");
            QCOMPARE(game.session()->moves(), 0);
        }
        Sandbox app(home);
        auto& game = app.show<tictactoe::TictactoeGame>();
        app.run("undo");
        QCOMPARE(game.session()->phase(), Session::Finished);
        QCOMPARE(game.session()->moves(), 5);

        app.run("resetTally");
        QCOMPARE(game.status()->tally(), (QList{0, 0, 0}));
        app.run("undo");
        QCOMPARE(game.status()->tally(), (QList{1, 0, 0}));
        QCOMPARE(game.session()->moves(), 5);
    }

    void aDeletedPackComesBackWithItsDrafts()
    {
        const Home home;
        {
            Sandbox app(home);
            app.run("makeYourOwn");
            app.run("newPuzzle");
            app.run("setup");
            app.game().levelList()->removePack();
            QCOMPARE(app.packTexts(chips::PackListModel::NameRole).size(), builtInPacks);
            app.notices().pressButton();
        }
        Sandbox app(home);
        chips::LevelListModel& levels = *app.game().levelList();
        levels.showPack(builtInPacks);
        await([&] { return levels.isOwnPack(); });
        QCOMPARE(levels.shownPack()->draftCount(), 2);
    }

    void aRemovedPhotoComesBackTurnedAsItWas()
    {
        const Home home;
        QVERIFY(sliding::threeColours({400, 200}).save(home.path("cat.png")));
        {
            Sandbox app(home);
            sliding::SlidingGame& game = app.showSliding();
            app.open(home.path("cat.png"));
            game.cropper()->turn(-1);
            await([&] { return game.cropper()->imageSize() == QSizeF(200, 400); });
            game.cropper()->accept();
            await([&] { return game.tilePicture()->isPhoto(); });
            game.tilePicture()->removePhoto();
            await([&] { return QDir(home.dataPath("sliding/photos")).isEmpty(); });
            app.run("undoRemoval");
        }
        Sandbox app(home);
        const QImage picture = app.showSliding().tilePicture()->art().picture;
        QCOMPARE(picture.size(), QSize(200, 400));
        QVERIFY(picture.pixelColor(50, 100).green() > 200);
    }

    void ownKeysComeBackAfterAReset()
    {
        const Home home;
        Sandbox app(home);
        KeymapModel& keymap = *app.show<falling::FallingGame>().keymap();
        QVERIFY(keymap.bind(0, 0, Qt::Key_A));
        keymap.resetKeys();
        QVERIFY(!keymap.rowOf(Qt::Key_A));
        app.run("undo");
        QCOMPARE(keymap.rowOf(Qt::Key_A), 0);
    }

    void aSlidingAnswerIsRememberedAcrossOtherBoards()
    {
        const Home home;
        Sandbox app(home);
        sliding::SlidingSession& session = *app.showSliding().session();
        const auto paste = [&] {
            app.paste("baibian:sliding:1:3x3:1,2,3/4,5,6/7,0,8");
            await([&] { return session.recordKey() == "3x3-practice"; });
        };
        paste();
        app.run("showAnswer");
        await([&] { return session.phase() == Session::Answered; });
        app.run("newPuzzle");
        paste();
        QVERIFY(session.isAssisted());
        session.play(sliding::Direction::Left);
        app.run("restart");
        QVERIFY(!session.isAssisted());
    }

    void slidingCountsMovesThatWereUndone()
    {
        const Home home;
        {
            Sandbox app(home);
            app.paste("baibian:sliding:1:3x3:1,2,3/4,5,6/7,0,8");
            sliding::SlidingSession& session = *app.sliding().session();
            await([&] { return session.phase() == Session::Playing; });
            session.play(sliding::Direction::Down);
            session.undo();
            session.redo();
            session.undo();
            QCOMPARE(session.countedMoves(), 1);
            session.play(sliding::Direction::Right);
            session.undo();
        }
        Sandbox app(home);
        sliding::SlidingSession& session = *app.showSliding().session();
        session.play(sliding::Direction::Left);
        QCOMPARE(session.records().fewestMoves("3x3-practice"), 3);
    }
};

const TestRegistration<TestLostWork> lostWorkTest;

} // namespace baibian

#include "tst_lost_work.moc"
