#include "model/gomoku/gomoku_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian::gomoku {

namespace {

class GomokuSandbox : public Sandbox {
public:
    explicit GomokuSandbox(const Home& home) : Sandbox(home), gomoku(show<GomokuGame>()) {}

    const Board& board() const { return gomoku.session()->position(); }

    void place(std::initializer_list<int> cells) const
    {
        for (const int cell : cells)
            gomoku.place(cell);
    }

    /// Changes the settings as their screen does, and waits for the chosen board.
    void choose(const std::function<void(MatchSettings&)>& change)
    {
        gomoku.setupScreen().setShown(true);
        change(*gomoku.matchSettings());
        await([&] { return board().variant() == gomoku.matchSettings()->variant(); });
        gomoku.setupScreen().setShown(false);
    }

    void playBetweenTwo()
    {
        choose([](MatchSettings& settings) { settings.setLevel(0); });
    }

    GomokuGame& gomoku;
};

const std::initializer_list<int> blackWins{112, 97, 113, 98, 114, 0, 111, 110, 115};

} // namespace

class TestGomokuGame : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void theGameAndTallyOfVersionOneOpenInGomoku()
    {
        const Home home;
        const QByteArray empty = QByteArray(".............../").repeated(15).chopped(1) + ",5";
        const QString save = home.dataPath("tictactoe/saves/15x15-5.json");
        QByteArray content =
            contentOf(fixture("games-home-1/data/baibian/tictactoe/saves/3x3-3.json"));
        writeFile(save, content.replace(".../.../...,3", empty));
        content = contentOf(fixture("games-home-1/data/baibian/tictactoe/records.json"));
        writeFile(home.dataPath("tictactoe/records.json"), content.replace("3x3-3", "15x15-5"));
        writeFile(home.path("config/baibian/settings.json"),
                  json("{'format': 'baibian-settings', 'version': 1, 'values': {'game': "
                       "'tictactoe', 'tictactoe/board': '15x15-5'}}"));
        int moves = 0;
        {
            Sandbox app(home, FirstLevel::AsForANewPlayer);
            auto& game = app.gameOfType<GomokuGame>();
            await(
                [&] { return app.controller().current() == &game && !game.nextStone().isEmpty(); });
            QVERIFY(game.session()->moves() > 0);
            const QList<int> tally = game.status()->tally();
            QCOMPARE(tally[0] + tally[1] + tally[2], 1);
            game.place(200);
            moves = game.session()->moves();
        }
        QVERIFY(contentOf(save).contains("200") && !QFile::exists(home.dataPath("gomoku/saves")));
        GomokuSandbox app(home);
        QVERIFY(app.gomoku.session()->moves() >= moves);
        app.show<tictactoe::TictactoeGame>();
        app.paste("baibian:tictactoe:1:" + QString::fromLatin1(empty).replace(0, 1, 'x'));
        await([&] {
            return app.controller().current() == &app.gomoku && app.board().markCount() == 1;
        });
    }

    void tictactoeStepsOverTheGomokuBoard()
    {
        const Home home;
        Sandbox app(home);
        auto& game = app.show<tictactoe::TictactoeGame>();
        game.chooseBoard(14, 15, 5);
        game.chooseBoard(15, 15, 5);
        QCOMPARE(game.columns(), 16);
    }

    void aForbiddenPointIsMarkedExplainedAndRefused()
    {
        const Home home;
        GomokuSandbox app(home);
        app.playBetweenTwo();
        app.choose(
            [](MatchSettings& settings) { settings.setRule(static_cast<int>(Rule::Renju)); });
        app.place({110, 0, 111, 2, 127, 4, 142, 6, 112});
        QCOMPARE(app.board().markCount(), 8);
        QCOMPARE(app.gomoku.points()->diagram().points[112].marker,
                 DiagramPoint::Marker::Forbidden);
        QCOMPARE(app.gomoku.message(), app.gomoku.foulTextAt(112));
        QCOMPARE(app.gomoku.tone(), Game::Warning);
    }

    void theOpponentChangesWithoutClearingTheBoard()
    {
        const Home home;
        GomokuSandbox app(home);
        app.playBetweenTwo();
        app.place({112, 97, 113});
        app.choose([](MatchSettings& settings) { settings.setLevel(4); });
        await([&] { return app.board().markCount() == 4; });
        QVERIFY(app.gomoku.session()->isAssisted());
        app.run("resign");
        QCOMPARE(app.board().winner(), Mark::O);
        QCOMPARE(app.gomoku.status()->tally(), QList({0, 1, 0}));
    }

    void theComputerTakesEitherRoleInSwap2()
    {
        const Home home;
        {
            GomokuSandbox app(home);
            app.choose([](MatchSettings& settings) { settings.setUsesSwap2(true); });
            app.place({112, 0, 113});
            await([&] { return app.board().opening().isOver(); });
            QVERIFY(app.gomoku.session()->isComputer(Mark::X));
            QCOMPARE(app.gomoku.nextStone(), "O");
        }
        GomokuSandbox app(home);
        QVERIFY(app.gomoku.session()->isComputer(Mark::X));
        app.gomoku.newPuzzle();
        app.choose([](MatchSettings& settings) { settings.setComputerBegins(true); });
        await([&] { return app.gomoku.command("takeBlack")->isVisible(); });
        app.run("takeBlack");
        await([&] { return app.board().markCount() == 4; });
        QCOMPARE(app.gomoku.nextStone(), "X");
    }

    void aFinishedGameIsKeptReviewedAndPlayedOn()
    {
        const Home home;
        {
            GomokuSandbox app(home);
            app.playBetweenTwo();
            app.place(blackWins);
            app.gomoku.newPuzzle();
        }
        GomokuSandbox app(home);
        app.place({7, 8, 9});
        app.run("games");
        await([&] { return app.gomoku.gameList()->rowCount() == 1; });
        app.gomoku.reviewListedGame(0);
        ReviewScreenController& review = *app.gomoku.review();
        await([&] { return !review.moves()->isReviewing(); });
        QVERIFY(review.moves()->turningPoints().contains(review.current()));
        review.goTo(6);
        QVERIFY(std::ranges::count(review.points()->diagram().points, "3", &DiagramPoint::label)
                == 1);

        review.goTo(5);
        review.tryMove(111);
        app.run("copyMoves");
        QCOMPARE(QGuiApplication::clipboard()->text(), "h8 h9 i8 i9 j8 g8");
        app.gomoku.playOn();
        await([&] { return app.board().markCount() == 6; });
        QVERIFY(!review.isShown() && app.gomoku.nextStone() == "X");
        app.run("undo");
        QCOMPARE(app.board().lastMove(), 9);
    }

    void anOpponentIsPickedForTheBoardThatIsPickedWithIt()
    {
        const Home home;
        GomokuSandbox app(home);
        app.playBetweenTwo();
        app.place({112, 97});
        app.choose([](MatchSettings& settings) {
            settings.setLevel(5);
            settings.setSide(20);
        });
        QCOMPARE(app.gomoku.session()->opponent().level, OpponentLevels::storedFor(5));
        QCOMPARE(app.gomoku.session()->saveKey(), "gomoku-20x20-5");

        // The hint lies outside the smaller board that is opened next.
        app.place({350});
        await([&] { return !app.gomoku.nextStone().isEmpty(); });
        app.gomoku.hint();
        await([&] { return !app.gomoku.message().isEmpty(); });
        app.choose([](MatchSettings& settings) { settings.setSide(15); });
        QCOMPARE(app.gomoku.matchSettings()->level(), 0);
        QCOMPARE(app.board().markCount(), 2);
    }

    void recordsArePastedAndSaved()
    {
        const Home home;
        GomokuSandbox app(home);
        app.show<tictactoe::TictactoeGame>();
        app.paste("H8I9G9");
        QVERIFY(app.controller().current() == &app.gomoku && app.gomoku.review()->isShown());
        for (const QString name : {"a.sgf", "a.psq", "a.txt"}) {
            app.saveAs(home.path(name), [&] { app.run("saveGame"); });
            app.controller().goBack();
            app.open(home.path(name));
            QCOMPARE(app.gomoku.review()->wholeGame().record.moves, (std::vector{112, 98, 96}));
        }
        app.saveAs(home.path("a.png"), [&] { app.run("saveGame"); });
        QCOMPARE(QImage(home.path("a.png")).width(), 1200);

        app.open(home.write("many.txt", "h8\nh8 h8\ni9"));
        QCOMPARE(app.gomoku.gameList()->rowCount(), 2);
        QCOMPARE(app.notices().details().size(), 1);
    }

    void aPositionIsSetUpKeptAndSolved()
    {
        const Home home;
        {
            GomokuSandbox app(home);
            app.run("setUp");
            PositionEditor& editor = *app.gomoku.editor();
            editor.setProperty("brush", PositionEditor::White);
            for (const int cell : {112, 113, 114, 0, 0})
                editor.toggle(cell);
            editor.setWhiteToMove(true);
        }
        GomokuSandbox app(home);
        app.run("setUp");
        PositionEditor& editor = *app.gomoku.editor();
        QCOMPARE(editor.board().markCount(), 3);
        editor.findBestMoves();
        await([&] {
            return std::ranges::count(editor.points()->diagram().points, true,
                                      &DiagramPoint::isGhost)
                   == 3;
        });
        app.gomoku.playOn();
        await([&] { return app.gomoku.nextStone() == "O"; });
    }

    void aPuzzleIsSolvedAgainstTheComputer()
    {
        const Home home;
        GomokuSandbox app(home);
        const auto row = static_cast<int>(std::ranges::find(WinPuzzle::all(), 3, &WinPuzzle::moves)
                                          - WinPuzzle::all().begin());
        app.gomoku.openPuzzle(row);
        await([&] { return app.gomoku.puzzle() == row; });
        // Moves in the corners waste the win, though the first may not be enough.
        for (int cell = 224;
             app.gomoku.tone() != Game::Warning && app.gomoku.session()->isUnderWay(); cell -= 14) {
            app.gomoku.place(cell);
            await([&] { return !app.gomoku.session()->isComputersTurn(); });
        }
        QCOMPARE(app.gomoku.tone(), Game::Warning);
        app.run("restart");
        for (int move = 0; move < 3; ++move) {
            await([&] { return app.gomoku.puzzle() == row && !app.gomoku.nextStone().isEmpty(); });
            SearchBudget budget;
            app.gomoku.place(WinProver(app.board(), 100'000, budget)
                                 .forcingWin()
                                 .value_or(WinProver::ForcingWin())
                                 .cell);
        }
        QVERIFY(app.gomoku.puzzles()->index(row).data(PuzzleListModel::HasStarRole).toBool());
        app.gomoku.newPuzzle();
        await([&] { return app.gomoku.puzzle() == row + 1; });
        app.run("setup");
        await([&] { return app.gomoku.puzzle() == -1; });
        QCOMPARE(app.gomoku.matchSettings()->level(), 3);
    }
};

const TestRegistration<TestGomokuGame> gomokuGameTest;

} // namespace baibian::gomoku

#include "tst_gomoku_game.moc"
