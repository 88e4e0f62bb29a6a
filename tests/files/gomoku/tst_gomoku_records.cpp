#include "support/test_registry.h"

#include "engine/gomoku/computer_levels.h"
#include "engine/inarow/notation.h"
#include "files/gomoku/game_record_codec.h"
#include "files/gomoku/win_puzzles.h"

#include <QTest>

namespace baibian::gomoku {

class TestGomokuRecords : public QObject {
    Q_OBJECT

    /// Returns each game's variant and moves, or the line and the cause of its error.
    static QStringList summariesOf(const QString& text)
    {
        const ParsedGames games = GameRecordCodec::read(text);
        if (!games)
            return {games.error().cause};
        QStringList summaries;
        for (const ParsedGame& game : *games) {
            summaries << (game.record
                              ? QString::fromStdString(variantText(game.record->start.variant()))
                                    + ' '
                                    + GameRecordCodec::pointsText(game.record->moves,
                                                                  game.record->side())
                              : QString("%1: %2")
                                    .arg(game.record.error().line)
                                    .arg(game.record.error().cause));
        }
        return summaries;
    }

private slots:
    void readsMovesAsPeopleWriteThem()
    {
        for (const QString text : {"h8 i9 g9", "H8I9G9", "h8, i9, g9\tmy game", "1. h8 2. i9 3. g9",
                                   "1.h8 i9\n2.g9\n", "# Monday\n\nｈ８，ｉ９，ｇ９"}) {
            QCOMPARE(summariesOf(text), QStringList("15x15-5 h8 i9 g9"));
            QVERIFY(GameRecordCodec::match(text) != ImportMatch::None);
        }
        QCOMPARE(summariesOf("1. h8 i9 g9\n2. p3 a1 b2\nt20"),
                 QStringList({"15x15-5 h8 i9 g9", "19x19-5 p3 a1 b2", "20x20-5 t20"}));
        QCOMPARE(summariesOf("# 20x20-5-standard\nh8"), QStringList("20x20-5-standard h8"));
        for (const QString text : {"1 2 3/4 0 6/7 5 8", "Dear Sir", "4\n4\n1,2,3"})
            QCOMPARE(GameRecordCodec::match(text), ImportMatch::None);
    }

    void readsSgfAndPiskvorkRecords()
    {
        QCOMPARE(summariesOf("(;GM[4]SZ[15]RU[4]C[a \\] "
                             "(b)];B[hh](;W[ig];B[gg])(;W[aa]))\n(;GM[4]SZ[20];B[at])"),
                 QStringList({"15x15-5-renju h8 i9 g9", "20x20-5 a1"}));
        QCOMPARE(
            summariesOf("Piskvorky 15x15, 11:11, 0\n8,8,10\n9,7,0\nOne\nTwo\n-1\n1,Standard15_1"),
            QStringList("15x15-5-standard h8 i9"));
        QCOMPARE(summariesOf("One\nTwo\n10,10,703\n1,20,31\n"), QStringList("20x20-5 j11 a1"));

        const ParsedGames games = GameRecordCodec::read("(;PL[B]AB[aa:ba][hh]AW[cc];B[dd])");
        const GameRecord& game = *games->front().record;
        QCOMPARE(game.start.markCount(), 4);
        QCOMPARE(game.end().turn(), Mark::O);
        QVERIFY(!GameRecordCodec::write(game, RecordFormat::Text));
        QCOMPARE(boardText(GameRecordCodec::read(*GameRecordCodec::write(game, RecordFormat::Sgf))
                               ->front()
                               .record->end()),
                 boardText(game.end()));
    }

    void aWrongRecordNamesItsLineAndCause()
    {
        const QList<std::pair<QString, QString>> cases{
            {"h8\n\nh8 i9 h8", "3: move 3 is on h8, which is taken"},
            {"h8 z9", "1: move 2 is outside the 20×20 board"},
            {"h8 pass", "1: “pass” is not a move such as h8"},
            {"a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "1: move 10 comes after five in a row"},
            {"(;FF[4]\nGM[1]SZ[19];B[dd])", "2: it is a game of Go, and not of gomoku"},
            {"(;GM[4];B[hh]\n;B[ii])", "2: move 2 has the same colour as the one before"},
            {"(;SZ[19]KM[6.5];B[dd])", "1: it is a game of Go, and not of gomoku"},
            {"Piskvorky 15x15, 1:1, 0\n8,8,0\n9,9", "3: “9,9” is not a move such as 8,8,0"},
            {"(;GM[4]SZ[99])", "1: the board must be square, with 5 to 20 lines"},
            {"(;GM[4];B[hh]\n;W[ig", "2: a “[” is never closed"},
            {"(;GM[4]" + QString("(;").repeated(1001),
             "1: its variations are nested more than 1,000 deep"},
            {"Piskvorky 15x15, 1:1, 0\n8,8,0\n9;9;0\n7,7,0",
             "3: “9;9;0” is not a move such as 8,8,0"}};
        for (const auto& [text, error] : cases)
            QCOMPARE(summariesOf(text).last().replace("1000", "1,000"), error);
    }

    void blackLosesByEndingOnAForbiddenPoint()
    {
        const ParsedGames games = GameRecordCodec::read("f8 a1 g8 a3 h7 a5 h6 a7 h8", Rule::Renju);
        QCOMPARE(games->front().record->winner(), Mark::O);
    }

    void everyPuzzleIsWonInItsNumberOfMovesAgainstTheLongestDefence()
    {
        QVERIFY(WinPuzzle::all().size() >= 120);
        QSet<QString> keys;
        SearchBudget budget;
        for (const WinPuzzle& puzzle : WinPuzzle::all()) {
            keys.insert(puzzle.key);
            Board board = puzzle.board;
            // Only the shorter puzzles are played out, to keep the test quick.
            for (int left = puzzle.moves; left > 0 && (left == puzzle.moves || puzzle.moves <= 5);
                 --left) {
                const auto win = WinProver(board, 1'000'000, budget, 17)
                                     .forcingWin()
                                     .value_or(WinProver::ForcingWin());
                QCOMPARE(win.moves, left);
                QVERIFY(board.play(win.cell));
                QVERIFY(left == 1 || puzzle.moves > 5
                        || board.play(longestDefence(board, budget).value_or(-1)));
            }
            QVERIFY(puzzle.moves > 5 || board.winner() == puzzle.board.turn());
        }
        QCOMPARE(keys.size(), std::ssize(WinPuzzle::all()));
    }
};

const TestRegistration<TestGomokuRecords> gomokuRecordsTest;

} // namespace baibian::gomoku

#include "tst_gomoku_records.moc"
