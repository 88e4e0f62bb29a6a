#include "engine/sliding/notation.h"
#include "files/core/language.h"
#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

namespace baibian::wording_test {

using namespace chips;

// These tests check what the models say in English. Other tests check states and ids, apart from
// those whose names begin with "wording".
class TestWording : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* file, const char* content, const char* cause) {
            QTest::newRow(content) << file << content << cause;
        };
        add("notes.txt", "Buy milk", "Can’t open “notes.txt”: it is neither");
        add("holiday.jpg", "not really", "Can’t open “holiday.jpg”: it is not a JPEG");
        add("boards.txt", "1 2 3/4 4 6/7 8 0\n1 2/3 0", "none of its boards can be played");
        add("", "baibian:chips:1:grid,ooo", "damaged");
        add("", "baibian:chips:1:grid,oxo,xx", "can’t fill");
        add("", "baibian:chess:1:e4", "doesn’t have");
        add("", "baibian:falling:1:classic", "damaged");
        add("", "v115@9gE8DeG8", "cut short");
        add("", "baibian:sliding:1:2x3:1,2/0,3", "cut short");
        add("", "baibian:sliding:1", "incomplete");
        add("", "1 2 3/4 5 6/8 7 0", "no moves lead to the goal");
        add("", "1 2 3/4 4 6/7 8 0", "5 is missing");
        add("", "1 2/3 0", "solved already");
        add("", "hello", "not a puzzle code");
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        QFETCH(QString, cause);
        const Home home;
        Sandbox app(home);
        if (file.isEmpty())
            app.paste(content);
        else
            app.open(home.write(file, content.toUtf8()));
        QVERIFY2(app.notices().text().contains(cause), qPrintable(app.notices().text()));
    }

    void anImportListsWhatItLeftOut()
    {
        const Home home;
        Sandbox app(home);
        const QByteArray walledIn =
            "1,0,1,1,1,1," + QByteArray("0,").repeated(7) + QByteArray("1,").repeated(23);
        app.open(home.write("%1 地图.txt",
                            QByteArray("1,").repeated(36) + '\n' + letterELine + '\n' + walledIn));
        QCOMPARE(app.notices().text(), "Opened 1 level from “%1 地图.txt”, and left out 2:");
        QCOMPARE(app.notices().details(),
                 (QStringList{"line 1: level 1: 36 cells to fill, but the chips cover 28",
                              "line 3: level 3: the chips can’t fill this board in any way"}));
        await([&] { return app.game().caption() == "%1 地图.txt · 1 of 1"; });

        app.open(home.write("boards.txt", "1 2/0 3\n1 2/3 0\n0 2/1 3"));
        QCOMPARE(app.notices().text(), "Opened 2 boards from “boards.txt”, and left out 1:");
        QCOMPARE(app.notices().details(), QStringList("line 2: it is solved already"));
        await([&] { return app.sliding().caption() == "Board 1 of 2"; });
    }

    void chipsExplainsThePosition()
    {
        const Home home;
        Sandbox app(home);
        const auto awaitMessage = [&](const QString& text) {
            await([&] { return app.game().message() == text; });
        };
        app.session().setCoaching(true);
        app.session().play(dropAt(Square, 1, 1));
        awaitMessage("The board is still solvable.");
        app.session().play(dropAt(ShortBar, 3, 3));
        awaitMessage("That chip doesn’t fit there. The board is still solvable.");
        app.session().play(dropAt(ShortBar, 4.5, 1.5, quarterTurn));
        awaitMessage("Dead end: the other chips can’t fill the rest.");
        app.game().hint();
        awaitMessage("No chip that is left can cover the shaded cell.");
        app.game().hint();
        awaitMessage("Dead end. Lift the short brown bar.");
        app.session().restart();
        awaitMessage("A fresh start. Undo brings your chips back.");
        app.session().setCoaching(false);
        app.game().hint();
        await([&] { return app.game().message().endsWith(": that is one good move of several."); });
        app.solve();
        await([&] {
            return app.game().foundSolutions()->remark()
                   == "You have found 1 of this level’s 67 solutions.";
        });
        QCOMPARE(app.game().levelList()->progress(), "1 of 55 solved");
    }

    void theEditorSaysWhatALevelLacksAndHowHardItIs()
    {
        const Home home;
        Sandbox app(home);
        LevelEditor& editor = *app.game().editor();
        editor.beginPack();
        QCOMPARE(editor.checker()->verdict(), "8 open cells too many: the chips cover 28.");
        for (const Cell cell : letterE().board().cellsOf(CellType::Fixed))
            editor.gridEdit()->beginStroke(cell.column, cell.row);
        await([&] { return editor.checker()->verdict() == "Solvable · 67 solutions · Easy"; });
        editor.document()->duplicate();
        editor.gridEdit()->beginStroke(5, 5);
        QCOMPARE(editor.checker()->verdict(), "1 open cell too few: the chips cover 28.");
        editor.chipPalette()->chooseSet(3);
        QCOMPARE(editor.checker()->verdict(), "Lay 7 more chips on the mat.");
        app.game().share();
        QCOMPARE(app.game().exporter()->extent(), "1 level, without 2 drafts");
    }

    void tictactoeNamesTheWinnerAndCallsAGuessAGuess()
    {
        const Home home;
        Sandbox app(home);
        auto& game = app.show<tictactoe::TictactoeGame>();
        game.session()->setCoaching(true);
        for (const int cell : {0, 3})
            game.mark(cell);
        await([&] { return game.message() == "X can force a win."; });
        for (const int cell : {1, 4, 2})
            game.mark(cell);
        QCOMPARE(game.status()->result(), "Player 1 wins");

        game.setLevel(4);
        app.paste("baibian:tictactoe:1:xx./.o./...,3");
        game.mark(8);
        await([&] { return game.status()->result() == "The computer wins"; });

        game.setLevel(0);
        game.chooseBoard(15, 14, 5);
        await([&] { return game.session()->recordKey() == "15x14-5"; });
        QCOMPARE(game.heading(), "Five in a row");
        for (const int cell : {111, 96, 112, 127, 113})
            game.mark(cell);
        await([&] { return game.message().contains("two threats"); });
        game.hint();
        await([&] { return game.message().contains("guess"); });
    }

    void aKeyThatChangesPlacesIsReported()
    {
        const Home home;
        Sandbox app(home);
        KeymapModel& keys = *app.show<falling::FallingGame>().keymap();
        const QSignalSpy remarks(&keys, &KeymapModel::remarked);
        keys.bind(1, 0, Qt::Key_Down);
        QCOMPARE(remarks.last().first(), "↓ was a key for “Soft drop”, which now has →.");
    }
};

const TestRegistration<TestWording> wordingTest;

} // namespace baibian::wording_test

#include "tst_wording.moc"
