// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/tictactoe/move_chooser.h"
#include "support/inarow_examples.h"
#include "support/test_registry.h"

#include <map>
#include <set>

namespace baibian::tictactoe {

namespace {

GameValue opposite(GameValue value)
{
    return static_cast<GameValue>(2 - static_cast<int>(value));
}

// A plain minimax search, which shares nothing with the prover but the board.
class Reference {
public:
    GameValue valueOf(const Board& board)
    {
        if (board.isFinished())
            return board.winner() ? GameValue::Loss : GameValue::Draw;
        const auto [known, isNew] = m_values.try_emplace(boardText(board), GameValue::Loss);
        for (int cell = 0;
             isNew && cell < board.variant().cells() && known->second != GameValue::Win; ++cell) {
            if (board.isFree(cell))
                known->second = std::max(known->second, valueOfMove(board, cell));
        }
        return known->second;
    }

    GameValue valueOfMove(Board board, int cell)
    {
        board.play(cell);
        return opposite(valueOf(board));
    }

private:
    std::map<std::string, GameValue> m_values;
};

int masterMove(const Board& board, std::uint64_t seed, std::int64_t nodes = 20000)
{
    SearchBudget budget;
    return MoveChooser(seed, 14).choose(board, Difficulty::Master, budget, nodes);
}

void visitPositions(const Board& board, std::set<std::string>& seen,
                    const std::function<void(const Board&)>& visit)
{
    if (board.isFinished() || !seen.insert(boardText(board)).second)
        return;
    visit(board);
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        if (Board next = board; next.play(cell))
            visitPositions(next, seen, visit);
    }
}

struct Tactic {
    Board board{{15, 15, 5}};
    std::set<int> answers;
};

// Reads a picture in which X is to move and a '*' marks each right answer. It is placed three cells
// from the board's corner.
Tactic tacticOf(const QString& picture)
{
    Tactic tactic;
    const QStringList rows = picture.split('/');
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const int cell = (y + 3) * 15 + x + 3;
            if (rows[y][x] == '*')
                tactic.answers.insert(cell);
            else if (rows[y][x] != '.')
                tactic.board.put(cell, rows[y][x] == 'x' ? Mark::X : Mark::O);
        }
    }
    return tactic;
}

} // namespace

class TestTictactoeOpponent : public QObject {
    Q_OBJECT

private slots:
    void provesThePublishedValues()
    {
        const std::vector<std::pair<BoardVariant, GameValue>> games{
            {{3, 3, 3}, GameValue::Draw}, {{4, 3, 3}, GameValue::Win},
            {{4, 4, 3}, GameValue::Win},  {{4, 4, 4}, GameValue::Draw},
            {{5, 4, 4}, GameValue::Draw}, {{6, 4, 4}, GameValue::Draw},
            {{5, 5, 4}, GameValue::Draw}, {{6, 5, 4}, GameValue::Win},
            {{6, 6, 4}, GameValue::Win}};
        for (const auto& [variant, value] : games) {
            SearchBudget budget;
            QCOMPARE(WinProver(Board(variant), INT64_MAX, budget, 20).value(), value);
        }
        SearchBudget budget;
        QCOMPARE(WinProver(Board({5, 5, 4}), 1000, budget).value(), std::nullopt);
    }

    // Perfect play means that the Master never loses a game and never misses a win.
    void theMasterIsPerfectInEveryPositionOfThreeByThree()
    {
        Reference reference;
        std::set<std::string> seen;
        visitPositions(Board({}), seen, [&](const Board& board) {
            QCOMPARE(reference.valueOfMove(board, masterMove(board, seen.size())),
                     reference.valueOf(board));
        });
        QCOMPARE(seen.size(), 5478U - 958U);
    }

    void everyCellAndTheMastersMoveAgreeWithMinimax()
    {
        std::mt19937 random(2);
        for (const BoardVariant variant :
             {BoardVariant{4, 4, 4}, {4, 4, 3}, {5, 4, 4}, {3, 6, 3}, {6, 3, 5}}) {
            Reference reference;
            for (int round = 0; round < 25; ++round) {
                Board board(variant);
                while (board.markCount() < variant.cells() - 8 - round % 2 && !board.isFinished())
                    board.play(anyCell(board, random));
                if (board.isFinished())
                    continue;
                SearchBudget budget;
                const CellValues values = valuesOfCells(board, nodesForQuickProofs, budget);
                for (int cell = 0; cell < variant.cells(); ++cell)
                    QCOMPARE(values[cell], board.isFree(cell)
                                               ? std::optional(reference.valueOfMove(board, cell))
                                               : std::nullopt);
                QCOMPARE(reference.valueOfMove(board, masterMove(board, round)),
                         reference.valueOf(board));
            }
        }
    }

    void fourByFourIsSolvedWithinTheQuickAllowance()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            for (Board board({4, 4, 3 + round % 2}); !board.isFinished();
                 board.play(anyCell(board, random))) {
                SearchBudget budget;
                QCOMPARE(std::ranges::count(valuesOfCells(board, nodesForQuickProofs, budget),
                                            std::optional<GameValue>()),
                         board.markCount());
            }
        }
    }

    void theMasterVariesItsPlay()
    {
        std::set<int> replies;
        std::set<int> openings;
        std::set<int> withoutSymmetry;
        for (int seed = 0; seed < 30; ++seed) {
            SearchBudget budget;
            withoutSymmetry.insert(MoveChooser(seed, 14).choose(
                boardAfter({15, 15, 5}, {112, 98, 70}), Difficulty::Strong, budget));
            replies.insert(masterMove(boardAfter({}, {4}), seed));
            openings.insert(masterMove(boardAfter({15, 15, 5}, {112}), seed, 2000));
        }
        QCOMPARE(replies, (std::set{0, 2, 6, 8}));
        QVERIFY(openings.size() >= 4);
        QVERIFY(withoutSymmetry.size() >= 2);
    }

    void solvesGomokuTactics_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::newRow("wins rather than blocks") << "oxxxx*/....../xoooo.";
        QTest::newRow("blocks a broken four") << "oo*oo/...../.xxx.";
        QTest::newRow("makes an open four first") << "*xxx*/...../...../.ooo.";
        QTest::newRow("converts a lone open three") << "*xxx*";
        QTest::newRow("prefers it to a slower win")
            << "*xxx*../......./......./......./......./......./..oxxx.";
        QTest::newRow("blocks an open three") << "*ooo*/...../x...x";
        QTest::newRow("blocks a broken three") << "*oo*o*/....../x....x";
        QTest::newRow("two fours") << "oxxx*./....x./....x./....x./....o./....../ooo...";
        QTest::newRow("four and three")
            << "oxxx*./....x./....x./....../....../....../....../ooo...";
        QTest::newRow("a chain of three fours")
            << "....o./oxxx*./....x./....x./....../..xx../....../....../....../ooo...";
        QTest::newRow("takes the cell of two fours") << "xooo*./....o./....o./....o./....x.";
    }

    void solvesGomokuTactics()
    {
        QFETCH(const QString, picture);
        const Tactic tactic = tacticOf(picture);
        QVERIFY(tactic.answers.contains(masterMove(tactic.board, 1)));
        SearchBudget budget;
        QVERIFY(tactic.answers.contains(Solver().advise(tactic.board, budget).line.front()));
        QVERIFY(tactic.answers.contains(
            MoveChooser(1).choose(tactic.board, Difficulty::Strong, budget)));
    }

    // Once the prover has announced a win in a real game, it must win against the Master's defence.
    void aForcingWinIsCarriedOut()
    {
        int longest = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Board board({15, 15, 5});
            MoveChooser opponent(seed, 14);
            SearchBudget budget;
            while (!board.isFinished() && !WinProver(board, 10000, budget).forcingWin())
                board.play(opponent.choose(board, Difficulty::Casual, budget));
            const Mark attacker = board.turn();
            const int marks = board.markCount();
            while (!board.isFinished())
                board.play(opponent.choose(board, Difficulty::Master, budget, 20000));
            QCOMPARE(board.winner(), attacker);
            longest = std::max(longest, board.markCount() - marks);
        }
        QVERIFY(longest >= 11);
    }

    void theBeginnerBuildsRowsButOftenMissesABlock()
    {
        int blocks = 0;
        for (int seed = 0; seed < 100; ++seed) {
            MoveChooser opponent(seed);
            SearchBudget budget;
            blocks += opponent.choose(boardAfter({}, {0, 8, 2}), Difficulty::Beginner, budget) == 1
                          ? 1
                          : 0;
            QCOMPARE(opponent.choose(boardAfter({}, {0, 4, 1}), Difficulty::Casual, budget), 2);
            QCOMPARE(opponent.choose(boardAfter({}, {0, 4, 1, 3, 8}), Difficulty::Beginner, budget),
                     5);
            const int cell = opponent.choose(boardAfter({15, 15, 5}, {112, 113, 97}),
                                             Difficulty::Beginner, budget);
            QVERIFY(std::abs(cell % 15 - 7) <= 4 && std::abs(cell / 15 - 7) <= 4);
        }
        QVERIFY(blocks > 15 && blocks < 55);
    }

    void aSpentBudgetStillGivesAFreeCell()
    {
        const Board board = boardAfter({20, 20, 6}, {210, 211, 190});
        SearchBudget budget([] { return true; });
        QVERIFY(board.isFree(MoveChooser(1).choose(board, Difficulty::Master, budget)));
    }
};

const TestRegistration<TestTictactoeOpponent> tictactoeOpponentTest;

} // namespace baibian::tictactoe

#include "tst_tictactoe_opponent.moc"
