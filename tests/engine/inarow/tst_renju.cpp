// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/inarow/threat_prover.h"
#include "support/inarow_examples.h"
#include "support/test_registry.h"

namespace baibian::inarow {

class TestRenju : public QObject {
    Q_OBJECT

    /// Returns the board of a picture that lies three cells from the corner, and the cell of its
    /// '*'.
    static std::pair<Board, int> renjuBoardOf(const QString& picture, Rule rule = Rule::Renju)
    {
        Board board({15, 15, 5, rule});
        int star = 0;
        const QStringList rows = picture.split('/');
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < rows[y].size(); ++x) {
                const int cell = (y + 3) * 15 + x + 3;
                if (rows[y][x] == '*')
                    star = cell;
                else if (rows[y][x] != '.')
                    board.put(cell, rows[y][x] == 'x' ? Mark::X : Mark::O);
            }
        }
        return {board, star};
    }

    static std::optional<Foul> foulIn(const QString& picture)
    {
        const auto [board, star] = renjuBoardOf(picture);
        return board.foulAt(star);
    }

private slots:
    void blackHasThreeKindsOfForbiddenPoint()
    {
        QCOMPARE(foulIn("xxx*xx"), Foul::Overline);
        QCOMPARE(foulIn("x.x*x.x"), Foul::TwoFours);
        QCOMPARE(foulIn("xx.*x.xx"), Foul::TwoFours);
        QCOMPARE(foulIn("oxxx*/....x/....x/....x"), Foul::TwoFours);
        QCOMPARE(foulIn("xx*/..x/..x"), Foul::TwoThrees);
    }

    void aFiveOrAFalseThreeIsAllowed()
    {
        QCOMPARE(foulIn("xxx*x/...x./...x./...x./...../...x."), std::nullopt);
        QCOMPARE(foulIn("xxx*"), std::nullopt);
        QCOMPARE(foulIn("xxx*/...x/...x"), std::nullopt);
        QCOMPARE(foulIn("oxx*/...x/...x"), std::nullopt);
        // The row across can become a straight four only on its right, where that makes an
        // overline.
        QCOMPARE(foulIn("o.xx*./....x./....x."), Foul::TwoThrees);
        QCOMPARE(foulIn(".....x/.....x/o.xx*./....xx/....xx/.....x"), std::nullopt);
    }

    void sixInARowWinsOnlyWhereTheRuleAllows()
    {
        for (const auto& [rule, wins] :
             {std::pair(Rule::Freestyle, true), std::pair(Rule::Standard, false),
              std::pair(Rule::Renju, true)}) {
            auto [board, star] = renjuBoardOf("ooo*oo", rule);
            board.setTurn(Mark::O);
            QVERIFY(board.play(star));
            QCOMPARE(board.winner().has_value(), wins);
        }
    }

    void whiteWinsByAFourWhoseBlockIsForbidden()
    {
        const QString picture = "xooo.*/...../.....x/.....x/.....";
        auto [board, star] = renjuBoardOf(picture);
        for (const int cell : {star + 2 * 14, star + 3 * 14})
            board.put(cell, Mark::X);
        QCOMPARE(board.foulAt(star), Foul::TwoThrees);
        board.setTurn(Mark::O);
        SearchBudget budget;
        const std::vector<int> line = ThreatProver(board, 1000, budget).winningLine();
        QCOMPARE(line.size(), 3U);
        QCOMPARE(line.back(), star);
    }

    void swap2GivesEachColourToTheRightSeat()
    {
        using enum Swap2::Choice;
        Board board(usualGomoku);
        board.opening() = Swap2::begun();
        for (const int cell : {0, 1, 2}) {
            QCOMPARE(board.seatToMove(), 0);
            QVERIFY(board.play(cell));
        }
        QVERIFY(!board.play(3) && board.seatToMove() == 1);
        const Board swapped = Rules::apply(board, Rules::moveOf(TakeBlack)).value_or(board);
        QCOMPARE(swapped.seatOf(Mark::X), 1);
        QCOMPARE(swapped.seatToMove(), 0);

        QVERIFY(board.opening().choose(LayTwoMore) && board.play(3) && board.play(4));
        QVERIFY(!board.opening().choose(LayTwoMore) && board.seatToMove() == 0);
        QVERIFY(board.opening().choose(TakeWhite));
        QCOMPARE(board.seatOf(Mark::O), 0);
    }
};

const TestRegistration<TestRenju> renjuTest;

} // namespace baibian::inarow

#include "tst_renju.moc"
