// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/gomoku/computer_levels.h"
#include "engine/gomoku/review.h"
#include "engine/inarow/threat_prover.h"
#include "support/test_registry.h"

namespace baibian::gomoku {

class TestGomokuEngine : public QObject {
    Q_OBJECT

    static GameRecord gameBetween(int blackLevel, int whiteLevel, Rule rule, std::uint64_t seed)
    {
        BestMoveFinder finder(seed, 14);
        SearchBudget budget;
        GameRecord game{Board(gomokuVariant(15, rule))};
        for (Board board = game.start; !board.isFinished();) {
            game.moves.push_back(moveAtLevel(
                board, board.turn() == Mark::X ? blackLevel : whiteLevel, finder, budget, 15'000));
            if (!board.play(game.moves.back()))
                qFatal("Level %d or %d chose an illegal move", blackLevel, whiteLevel);
        }
        return game;
    }

    /// Whether the player to move still wins by the prover's moves after every reply to the first.
    static bool winsAgainstEveryReply(Board board, int cell)
    {
        SearchBudget budget;
        board.play(cell);
        for (int reply = 0; reply < board.variant().cells(); ++reply) {
            if (Board next = board;
                next.play(reply)
                && (next.isFinished() || !ThreatProver(next, 400'000, budget, 12).winningMove()))
                return false;
        }
        return true;
    }

private slots:
    void everyLevelPlaysLegalMovesAndBeatsOneFarBelow()
    {
        for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju}) {
            // Level 5 still overlooks a threat now and then, so it may lose one game.
            int wins = 0;
            for (int level = 5; level <= levelCount; ++level)
                wins += gameBetween(level, level - 4, rule, level).winner() == Mark::X ? 1 : 0;
            QVERIFY(wins >= 3);
        }
    }

    void aProvedWinEndsInFiveAndHoldsAgainstEveryReply()
    {
        for (int seed = 0; seed < 9; ++seed) {
            const GameRecord game = gameBetween(4, 4, static_cast<Rule>(seed % 3), seed);
            SearchBudget budget;
            std::vector<int> line;
            std::size_t moves = 0;
            while (line.empty() && ++moves < game.moves.size())
                line = ThreatProver(game.positionAfter(moves), 1500, budget, 12).winningLine();
            Board board = game.positionAfter(moves);
            const Mark attacker = board.turn();
            QVERIFY(winsAgainstEveryReply(board, line.at(0)));
            for (const int cell : line)
                QVERIFY(board.play(cell));
            QCOMPARE(board.winner(), attacker);
        }
    }

    void theReviewNamesTheMoveThatIgnoredAThree()
    {
        const GameRecord game{.moves = {112, 97, 113, 98, 114, 0, 111, 110, 115}};
        BestMoveFinder finder(1, 14);
        std::vector<PositionReview> reviews(game.moves.size() + 1);
        for (std::size_t moves = reviews.size(); moves-- > 5;) {
            SearchBudget budget =
                SearchBudget::withProgress([polls = 0]() mutable { return ++polls / 100.0; });
            reviews[moves] = reviewPosition(
                game, moves, moves < game.moves.size() ? &reviews[moves + 1] : nullptr, finder,
                budget);
        }
        const Mistake mistake =
            mistakeBetween(reviews[5], reviews[6], game.moves[5]).value_or(Mistake());
        QCOMPARE(mistake.kind, Mistake::Kind::Lost);
        QVERIFY(mistake.better == 111 || mistake.better == 115);
        QCOMPARE(reviews[6].winningLine.size(), 3U);
        for (const int index : {6, 7, 8})
            QVERIFY(!mistakeBetween(reviews[index], reviews[index + 1], game.moves[index]));
    }
};

const TestRegistration<TestGomokuEngine> gomokuEngineTest;

} // namespace baibian::gomoku

#include "tst_gomoku_engine.moc"
