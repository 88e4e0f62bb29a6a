#include "engine/sliding/shuffle.h"
#include "files/core/language.h"
#include "files/sliding/board_list.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::sliding {

class TestSlidingBoardParser : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void readsAsPeopleTypeIt()
    {
        for (const char* text :
             {"1 2 3/4 0 6/7 5 8", "1 2 3 4 0 6 7 5 8", " 1, 2, 3 / 4, 0, 6 / 7, 5, 8 /",
              "1\t2\t3\r\n4\t0\t6\r\n7\t5\t8\r\n", "１，２，３／４，０，６／７，５，８",
              "[[1,2,3],[4,0,6],[7,5,8]]", "\"1\";\"2.0\";03;4;0;6;7;5;8\n"}) {
            const auto board = BoardParser::read(text);
            QVERIFY2(board, text);
            QCOMPARE(boardText(*board), "1 2 3/4 0 6/7 5 8");
        }
        QCOMPARE(BoardParser::read("1 2 3/4 5 0")->size(), (Size{3, 2}));
    }

    void namesWhatIsWrong()
    {
        QCOMPARE(BoardParser::read("1 2/x 0").error(), "“x” is not a tile’s number");
        QCOMPARE(BoardParser::read("1 2/-3 0").error(), "“-3” is not a tile’s number");
        QCOMPARE(BoardParser::read("1 2 3 4 5 0").error(),
                 "6 numbers can’t make a square; put / between the rows");
        QCOMPARE(BoardParser::read("1 2 3/0").error(), "row 2 has 1 number, but row 1 has 3");
        QCOMPARE(BoardParser::read("1/2/0").error(),
                 "it is 1×3, but each side must be from 2 to 10");
        QCOMPARE(BoardParser::read("1 2/3 5").error(),
                 "it has a 5, but its numbers go from 0 (the blank) to 3");
        QCOMPARE(BoardParser::read("1 2 3/4 4 6/7 8 0").error(),
                 "4 appears more than once, and 5 is missing");
        QVERIFY(!BoardParser::read(""));
    }

    void listsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("boards");
        const QString small = "1 5 2/4 0 3/7 8 6";
        const QString large = "1 0 2 3/5 6 7 4/9 10 11 8/13 14 15 12";
        const QString rows = QString(large).replace('/', '\n') + '\n';
        QTest::newRow("one row a line") << rows << large;
        QTest::newRow("double-spaced") << QString(rows).replace("\n", "\n\n") << large;
        QTest::newRow("stacked") << rows + rows + "\n1 5 2\n4 0 3\n7 8 6"
                                 << large + ';' + large + ';' + small;
        QTest::newRow("narrow") << "3 2\n1 0\n4 5" << "3 2/1 0/4 5";
        QTest::newRow("a typo in the last row") << QString(rows).replace("12", "13") << "bad";
        QTest::newRow("a short row") << QString(rows).replace(" 4\n", "\n") << "bad";
        QTest::newRow("a letter in the last row") << "1 2 3\n4 5 6\n7 8 O" << "bad";
        QTest::newRow("no blank in the last row") << "1\t2\t3\n4\t5\t6\n7\t8\t" << "bad";
        QTest::newRow("words in the last row")
            << QString(rows).replace("12\n", "12 (goal state here)") << "bad";
        QTest::newRow("other sides than given")
            << "4x4\n1 0 2 3 5 6 7 4\n9 10 11 8 13 14 15 12" << "bad";
        QTest::newRow("commented out") << "// 1 2/3 0\n" + small + " // 6 moves" << small;
        QTest::newRow("a last row taken for a comment") << "1 2 3\n4 5 6\n# 7 8" << "bad";
        QTest::newRow("whole 2x2 boards")
            << "1 0 2 3\n1 2 0 3\n1 5 2 4 0 3 7 8 6" << "1 0/2 3;1 2/0 3;" + small;
        QTest::newRow("size first")
            << "4\n" + rows + "3 3\n1 5 2\n4 0 3\n7 8 6" << large + ';' + small;
        QTest::newRow("size and one line") << "3x2\n1 2 3 4 0 5" << "1 2 3/4 0 5";
        QTest::newRow("rows missing") << "4\n1 0 2 3\n5 6 7 4" << "bad";
        QTest::newRow("count first") << "2\n" + small + '\n' + small << small + ';' + small;
        QTest::newRow("comments") << "# mine\n1 5 2 // top row\n# middle\n4 0 3#gap\n7 8 6"
                                  << small;
        QTest::newRow("digits") << "152403786\n152/4_3/786\n152\n4x3\n786"
                                << small + ';' + small + ';' + small;
        QTest::newRow("hexadecimal") << "102356749AB8DEFC" << large;
        QTest::newRow("blanks") << "1 5 2 4 x 3 7 8 6\n1 5 2/4 . 3/7 8 6\n1 5 2/4 9 3/7 8 6"
                                << small + ';' + small + ';' + small;
        QTest::newRow("numbered") << "1 1 5 2 4 0 3 7 8 6\n2. " + small + "\nBoard 3: " + small
                                         + "\n4\t" + small + "\t6"
                                  << QStringList(4, small).join(';');
        QTest::newRow("a drawn table")
            << "+---+---+---+\n| 1 | 5 | 2 |\n| 4 | _ | 3 |\n| 7 | 8 | 6 |\n+---+" << small;
        QTest::newRow("a huge line") << QString("1 ").repeated(500'000) << "bad";
    }

    void listsAreReadAsPeopleWriteThem()
    {
        QFETCH(QString, text);
        QFETCH(QString, boards);
        const auto list = readBoardList(text);
        QVERIFY(list);
        QStringList seen;
        for (const ParsedBoard& listed : *list)
            seen << (listed.board ? boardText(*listed.board).c_str() : "bad");
        QCOMPARE(seen.join(';'), boards);
    }

    void randomBoardsAreReadBackInBothLayouts()
    {
        Random random(1);
        for (const char rowEnd : {'/', '\n'}) {
            std::vector<Board> boards;
            QString text;
            while (boards.size() < 400) {
                boards.push_back(shuffled({2 + random.below(9), 2 + random.below(9)}, random));
                text +=
                    QString::fromStdString(boardText(boards.back())).replace('/', rowEnd) + "\n\n";
            }
            const auto list = readBoardList(text);
            for (std::size_t index = 0; index < boards.size(); ++index) {
                const auto& read = list->at(index).board;
                QVERIFY2(read && *read == boards[index], boardText(boards[index]).c_str());
            }
        }
    }

    void aListKeepsItsLinesAndSkipsTitlesAndComments()
    {
        const auto boards = readBoardList(
            "Boards for week 1\n\n1 2/0 3\t1\n# 1 2/3 0\n,,\n1 2/3 y\n0 2/1 3 # mine\nthe end");
        QStringList seen;
        for (const ParsedBoard& listed : *boards)
            seen << QString::number(listed.line) + ": "
                        + (listed.board ? boardText(*listed.board).c_str() : "bad");
        QCOMPARE(seen, (QStringList{"3: 1 2/0 3", "6: bad", "7: 0 2/1 3", "8: bad"}));
        for (const char* slip : {"1 2 3/4 x y/7 z 8", "1,O/3,Z", "about 1,2,3,4,0,6,7,5,8"})
            QVERIFY(!readBoardList(slip)->front().board);
        QVERIFY(readBoardList("Dear diary").error().cause.startsWith("it holds no board"));
    }
};

const TestRegistration<TestSlidingBoardParser> slidingBoardParserTest;

} // namespace baibian::sliding

#include "tst_sliding_board_parser.moc"
