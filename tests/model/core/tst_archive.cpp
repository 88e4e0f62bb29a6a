#include "engine/falling/bot.h"
#include "engine/falling/movement.h"
#include "engine/falling/notation.h"
#include "engine/sliding/notation.h"
#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

#include <QDir>

namespace baibian::archive_test {

template <class Rules>
QStringList idsIn(GameArchive<Rules>& archive)
{
    std::optional<QStringList> ids;
    const QObject receiver;
    archive.list(&receiver, [&](const QStringList& listed) { ids = listed; });
    await([&] { return ids.has_value(); });
    return chips::must(ids);
}

template <class Rules>
ArchivedGame<Rules> latestIn(GameArchive<Rules>& archive)
{
    std::optional<ArchivedGame<Rules>> game;
    const QObject receiver;
    archive.load(idsIn(archive).last(), &receiver, [&](auto loaded) { game = std::move(loaded); });
    await([&] { return game.has_value(); });
    return chips::must(game);
}

/// Commits the computer's choice for this many pieces, or until the game is over.
void dropPieces(falling::FallingSession& session, int count, bool carelessly = false)
{
    using namespace falling;
    for (int piece = 0; piece < count && session.isUnderWay(); ++piece) {
        const Position& position = session.position().own;
        const auto best = bestDrop(position.well(), position.current, visibleRows);
        session.commit(Move{carelessly || !best
                                ? dropped(position.well(), spawned(position.current))
                                : best->piece},
                       false);
    }
}

class TestArchive : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void aSolvedLevelComesBackWithItsTimedMoves()
    {
        const Home home;
        {
            Sandbox app(home);
            app.controller().setWindowActive(true);
            app.session().play(chips::dropAt(chips::Square, 1, 1));
            await([&] { return app.session().time().count() > 20; });
            app.solve();
        }
        Sandbox app(home);
        auto game = latestIn(app.session().archive());
        QCOMPARE(game.recordKey, app.session().recordKey());
        QCOMPARE(game.record, app.session().records().all(game.recordKey).last());
        QCOMPARE(game.history.steps().front().time.count(), 0);
        QVERIFY(game.history.steps()[1].time.count() > 20);
        for (const std::size_t moves : {8, 0, 3}) {
            game.history.seek(moves);
            QCOMPARE(game.history.position().placedChips().size(), moves);
        }
    }

    void everyTileOfASlidingRunCanBeSought()
    {
        const Home home;
        Sandbox app(home);
        app.paste("1 2 3/4 5 6/0 7 8");
        sliding::SlidingSession& session = *app.sliding().session();
        await([&] { return session.isUnderWay(); });
        session.play(sliding::Line(2, sliding::Direction::Left));
        auto game = latestIn(session.archive());
        game.history.seek(1);
        QCOMPARE(boardText(game.history.position()), "1 2 3/4 5 6/7 0 8");
    }

    void aMatchKeepsItsOpponentAndAnAnswerIsNotArchived()
    {
        const Home home;
        Sandbox app(home);
        auto& match = app.show<tictactoe::TictactoeGame>();
        match.setLevel(4);
        app.paste("baibian:tictactoe:1:xx./oo./...,3");
        match.showAnswer();
        await([&] { return match.session()->phase() == Session::Answered; });
        QCOMPARE(idsIn(match.session()->archive()), QStringList());

        match.session()->undo();
        match.mark(2);
        QCOMPARE(latestIn(match.session()->archive()).gameData, "4O");
    }

    void aFallingGameIsWholeThoughItsSaveKeepsOneMove()
    {
        const Home home;
        std::string start;
        {
            Sandbox app(home);
            falling::FallingSession& session = *app.show<falling::FallingGame>().session();
            start = gameText(session.position());
            dropPieces(session, 40);
        }
        Sandbox app(home);
        falling::FallingSession& session = *app.show<falling::FallingGame>().session();
        dropPieces(session, 100, true);
        const auto game = latestIn(session.archive());
        QCOMPARE(gameText(game.history.start()), start);
        QCOMPARE(std::ssize(game.history.steps()), session.moves());
        QCOMPARE(gameText(game.history.position()), gameText(session.position()));
    }

    void aDamagedLogStillLeavesTheEndOfTheGame()
    {
        const Home home;
        Sandbox app(home);
        falling::FallingSession& session = *app.show<falling::FallingGame>().session();
        dropPieces(session, 5);
        idsIn(session.archive());
        writeFile(home.dataPath("falling/saves/classic.steps"), "nonsense\n0 0 x");
        dropPieces(session, 100, true);
        QCOMPARE(gameText(latestIn(session.archive()).history.position()),
                 gameText(session.position()));
    }

    void aVeryLongGameKeepsItsLastMoves()
    {
        const Home home;
        Sandbox app(home);
        app.paste("1 2/0 3");
        sliding::SlidingSession& session = *app.sliding().session();
        await([&] { return session.isUnderWay(); });
        sliding::Line line;
        while (line.size() <= maxArchivedMoves)
            line.insert(line.end(), {sliding::Direction::Down, sliding::Direction::Up});
        line.push_back(sliding::Direction::Left);
        session.play(line);
        const auto game = latestIn(session.archive());
        QCOMPARE(game.history.steps().size(), maxArchivedMoves);
        QVERIFY(game.history.position().isSolved());
    }

    void theOldestGameMakesRoomAndNoneIsReadUnasked()
    {
        const Home home;
        for (int number = 1; number <= maxArchivedGames; ++number)
            writeFile(
                home.dataPath(QString("chips/archive/%1.json").arg(number, 8, 10, QChar('0'))),
                "unreadable");
        Sandbox app(home);
        app.solve();
        const QStringList ids = idsIn(app.session().archive());
        QCOMPARE(ids.size(), maxArchivedGames);
        QCOMPARE(ids.first(), "00000002");
        QCOMPARE(latestIn(app.session().archive()).record.moves, 8);
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }
};

const TestRegistration<TestArchive> archiveTest;

} // namespace baibian::archive_test

#include "tst_archive.moc"
