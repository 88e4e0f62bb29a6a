#include "model/tictactoe/tictactoe_game.h"
#include "support/model_mirror.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace baibian::tictactoe {

namespace {

class App : public Sandbox {
public:
    explicit App(const Home& home) : Sandbox(home) { show<TictactoeGame>(); }

    TictactoeGame& ttt() { return gameOfType<TictactoeGame>(); }
    MatchSession& match() { return *ttt().session(); }
    const Board& board() { return match().position(); }

    void awaitTurn()
    {
        await([this] { return !match().isComputersTurn(); });
    }

    void mark(std::initializer_list<int> cells)
    {
        for (const int cell : cells)
            ttt().mark(cell);
    }

    void choose(int side, int inARow)
    {
        ttt().chooseBoard(side, side, inARow);
        await([&] { return board().variant() == BoardVariant{side, side, inARow}; });
    }

    /// Returns the role's value for every cell, as one digit each.
    QString picture(int role)
    {
        QString text;
        for (int cell = 0; cell < ttt().cells()->rowCount(); ++cell)
            text += QString::number(ttt().cells()->index(cell).data(role).toInt());
        return text;
    }
};

} // namespace

class TestTictactoeGame : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void twoPeopleKeepATally()
    {
        const Home home;
        {
            App app(home);
            const QAbstractItemModelTester tester(app.ttt().cells());
            const ModelMirror mirror(*app.ttt().cells());
            app.mark({0, 0, 3, 1, 4, 2, 5});
            QCOMPARE(app.board().winner(), Mark::X);
            QCOMPARE(app.picture(CellModel::WinningRole), "111000000");
            QCOMPARE(app.picture(CellModel::LastRole), "001000000");
            app.ttt().newPuzzle();
            app.mark({0, 4, 1, 8, 2});
            app.match().undo();
            app.mark({5, 2, 7, 6});
            QCOMPARE(app.board().winner(), Mark::O);
            app.ttt().newPuzzle();
            app.mark({4, 0, 2, 6, 3, 5, 1, 7, 8});
            QVERIFY(app.board().isFinished() && !app.board().winner());
            app.ttt().newPuzzle();
            app.mark({0, 3, 1, 4, 2});
            app.ttt().newPuzzle();
            app.mark({4});
            QVERIFY(mirror.isUpToDate());
        }
        App app(home);
        QCOMPARE(app.ttt().status()->turn(), "O");
        QCOMPARE(app.ttt().status()->tally(), (QList{2, 1, 1}));
        app.ttt().setLevel(1);
        QCOMPARE(app.ttt().status()->tally(), (QList{0, 0, 0}));
        app.ttt().setLevel(0);
        app.ttt().status()->resetTally();
        QCOMPARE(app.ttt().status()->tally(), (QList{0, 0, 0}));
    }

    void undoStopsTheComputerAndReturnsToThePlayersTurn()
    {
        const Home home;
        App app(home);
        app.choose(14, 5);
        app.ttt().setLevel(4);
        app.mark({112, 0});
        QCOMPARE(app.board().markCount(), 1);
        QVERIFY(app.ttt().computer().isThinking());
        app.match().undo();
        QVERIFY(!app.ttt().computer().isThinking());

        app.mark({0});
        app.awaitTurn();
        QCOMPARE(app.board().markCount(), 2);
        QVERIFY(app.board().at(112) != Mark::X);
        app.match().undo();
        QCOMPARE(app.board().markCount(), 0);
        app.match().redo();
        QCOMPARE(app.board().markCount(), 2);
    }

    void whenTheComputerBeginsUndoBringsBackTheGameBefore()
    {
        const Home home;
        App app(home);
        app.choose(6, 4);
        app.ttt().setLevel(2);
        app.ttt().setComputerBegins(true);
        app.awaitTurn();
        QVERIFY(!app.match().canUndo());
        app.mark({0});
        app.awaitTurn();
        for (int again = 0; again < 2; ++again) {
            app.ttt().newPuzzle();
            app.awaitTurn();
        }
        app.match().undo();
        QCOMPARE(app.board().markCount(), 3);
    }

    void aLossIsNoCelebrationAndStaysWithThePlayer()
    {
        const Home home;
        App app(home);
        const EventLog finished(app.match(), GameEvent::Finished);
        app.ttt().setLevel(4);
        app.paste("baibian:tictactoe:1:xx./.o./...,3");
        app.mark({8});
        app.awaitTurn();
        QCOMPARE(finished.size(), 1);
        QVERIFY(!finished.first().isWin);
        QCOMPARE(app.ttt().status()->tally(), (QList{1, 0, 0}));
        app.ttt().setComputerBegins(false);
        QCOMPARE(app.ttt().status()->tally(), (QList{0, 1, 0}));
    }

    void theCoachMarksEveryCellOfASolvedGame()
    {
        const Home home;
        App app(home);
        app.match().setCoaching(true);
        QVERIFY(!app.match().isAssisted());
        app.mark({0});
        await([&] { return app.picture(CellModel::NoteRole) == "011121111"; });
        app.mark({1});
        await([&] { return app.picture(CellModel::NoteRole) == "002332322"; });
        QCOMPARE(app.ttt().tone(), Game::Good);
        app.match().setCoaching(false);
        QCOMPARE(app.picture(CellModel::NoteRole), "000000000");
    }

    void onALargeBoardHelpWarnsAndCallsAGuessAGuess()
    {
        const Home home;
        App app(home);
        app.choose(14, 5);
        app.mark({104, 90, 105, 119, 106});
        app.match().setCoaching(true);
        await([&] { return app.match().advice().detail.danger == Danger::DoubleThreat; });
        QCOMPARE(app.picture(CellModel::NoteRole).remove('0'), "44");
        app.ttt().hint();
        await([&] { return app.picture(CellModel::HintedRole).contains('1'); });
        QCOMPARE(app.ttt().tone(), Game::Plain);
        QVERIFY(app.picture(CellModel::HintedRole).mid(103, 5).contains('1'));
    }

    void theAnswerPlaysToTheEndAsOneStep()
    {
        const Home home;
        App app(home);
        app.ttt().setLevel(1);
        app.paste("baibian:tictactoe:1:xo./.../...,3");
        for (int faster = 0; faster < 4; ++faster)
            app.match().solverHelp()->playback()->speedUp();
        app.ttt().showAnswer();
        await([&] { return app.match().phase() == Session::Answered; });
        QCOMPARE(app.board().winner(), Mark::X);
        QCOMPARE(app.ttt().status()->tally(), (QList{0, 0, 0}));
        app.match().undo();
        QCOMPARE(app.board().markCount(), 2);

        // An answer that is stopped during the search for its next move must not start again.
        app.ttt().setLevel(0);
        app.choose(14, 5);
        app.ttt().showAnswer();
        await([&] { return app.board().markCount() > 1; });
        const int marks = app.board().markCount();
        app.mark({8});
        QVERIFY(!QTest::qWaitFor([&] { return app.match().phase() == Session::Answering; }, 500));
        QCOMPARE(app.board().markCount(), marks);
    }

    void anotherOpponentOrBoardStopsTheComputerAndTakesOverNothing()
    {
        const Home home;
        App app(home);
        app.ttt().setLevel(4);
        app.mark({4});
        app.choose(6, 4);
        QVERIFY(!app.ttt().computer().isThinking());
        app.mark({0});
        app.ttt().setLevel(0);
        QVERIFY(!app.ttt().computer().isThinking());
        QCOMPARE(app.board().markCount(), 0);
        app.match().undo();
        QCOMPARE(app.board().markCount(), 1);
        QCOMPARE(app.ttt().level(), 4);
    }

    void aGameKeepsItsOpponentUntilItIsOver()
    {
        const Home home;
        {
            App app(home);
            app.mark({0, 3, 1});
            app.choose(6, 4);
            app.ttt().setLevel(4);
            app.ttt().setComputerBegins(true);
            app.awaitTurn();
        }
        App app(home);
        TictactoeGame& game = app.ttt();
        app.choose(3, 3);
        QCOMPARE(game.level(), 0);
        app.mark({4, 2});
        QCOMPARE(app.board().winner(), Mark::X);

        app.choose(6, 4);
        QCOMPARE(game.level(), 4);
        QVERIFY(game.computerBegins());
        QCOMPARE(app.board().markCount(), 1);
        game.setComputerBegins(false);

        app.choose(3, 3);
        await([&] { return app.match().isUnderWay(); });
        QCOMPARE(game.level(), 4);
        QCOMPARE(app.ttt().status()->tally(), (QList{0, 0, 0}));
    }

    void steppingPastABoardWithASavedGameKeepsTheChosenOpponent()
    {
        const Home home;
        App app(home);
        app.choose(4, 3);
        app.mark({0, 1});
        app.choose(3, 3);
        app.ttt().setupScreen().setShown(true);
        app.ttt().setLevel(3);

        app.choose(4, 3);
        QCOMPARE(app.board().markCount(), 2);
        QVERIFY(!app.match().opponent().isComputer());
        app.choose(5, 3);
        QCOMPARE(app.ttt().level(), 3);
    }

    void theOpponentMovesFromTheSettingsOfVersion1IntoTheSave()
    {
        const Home home;
        writeFile(home.path("config/baibian/settings.json"),
                  json("{'format': 'baibian-settings', 'version': 1, 'values': {'tictactoe/level': "
                       "3, 'tictactoe/computerBegins': true}}"));
        for (int run = 0; run < 2; ++run) {
            App app(home);
            QCOMPARE(app.match().opponent(), (Opponent{3, true}));
        }
        QVERIFY(!contentOf(home.path("config/baibian/settings.json")).contains("tictactoe/level"));
    }

    void aBadCodeChangesNothing()
    {
        const Home home;
        App app(home);
        app.mark({4});
        app.paste("baibian:tictactoe:1:xxx/.../...,3");
        QVERIFY(app.notices().isWarning());
        QCOMPARE(app.match().puzzleCode(), "baibian:tictactoe:1:.../.x./...,3");
    }
};

const TestRegistration<TestTictactoeGame> tictactoeGameTest;

} // namespace baibian::tictactoe

#include "tst_tictactoe_game.moc"
