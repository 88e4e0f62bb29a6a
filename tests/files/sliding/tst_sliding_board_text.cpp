#include "files/core/language.h"
#include "files/sliding/board_text.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::sliding {

class TestSlidingBoardText : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void readsAsPeopleTypeIt()
    {
        for (const char* text :
             {"1 2 3/4 0 6/7 5 8", "1 2 3 4 0 6 7 5 8", " 1, 2, 3 / 4, 0, 6 / 7, 5, 8 /",
              "1\t2\t3\r\n4\t0\t6\r\n7\t5\t8\r\n", "１，２，３／４，０，６／７，５，８",
              "[[1,2,3],[4,0,6],[7,5,8]]", "\"1\";\"2.0\";03;4;0;6;7;5;8\n"}) {
            const auto board = BoardText::read(text);
            QVERIFY2(board, text);
            QCOMPARE(boardText(*board), "1 2 3/4 0 6/7 5 8");
        }
        QCOMPARE(BoardText::read("1 2 3/4 5 0")->size(), (Size{3, 2}));
    }

    void namesWhatIsWrong()
    {
        QCOMPARE(BoardText::read("1 2/x 0").error(), "“x” is not a tile’s number");
        QCOMPARE(BoardText::read("1 2/-3 0").error(), "“-3” is not a tile’s number");
        QCOMPARE(BoardText::read("1 2 3 4 5 0").error(),
                 "6 numbers can’t make a square; put / between the rows");
        QCOMPARE(BoardText::read("1 2 3/0").error(), "row 2 has 1 number, but row 1 has 3");
        QCOMPARE(BoardText::read("1/2/0").error(), "it is 1×3, but each side must be from 2 to 10");
        QCOMPARE(BoardText::read("1 2/3 4").error(),
                 "it has a 4, but its numbers go from 0 (the blank) to 3");
        QCOMPARE(BoardText::read("1 2 3/4 4 6/7 8 0").error(),
                 "4 appears more than once, and 5 is missing");
        QVERIFY(!BoardText::read(""));
    }

    void aListKeepsItsLinesAndSkipsTitlesAndComments()
    {
        const auto boards = BoardText::readList(
            "Boards for week 1\n\n1 2/0 3\t1\n# 1 2/3 0\n,,\n1 2/3 x\n0 2/1 3 # mine\nthe end");
        QStringList seen;
        for (const ListedBoard& listed : *boards)
            seen << QString::number(listed.line) + ": "
                        + (listed.board ? boardText(*listed.board).c_str() : "bad");
        QCOMPARE(seen, (QStringList{"3: 1 2/0 3", "6: bad", "7: 0 2/1 3", "8: bad"}));
        for (const char* slip : {"1 2 3/4 x y/7 z 8", "1,O/3,Z", "about 1,2,3,4,0,6,7,5,8"})
            QVERIFY(!BoardText::readList(slip)->front().board);
        QVERIFY(BoardText::readList("Dear diary").error().cause.startsWith("it holds no board"));
    }
};

const TestRegistration<TestSlidingBoardText> slidingBoardTextTest;

} // namespace baibian::sliding

#include "tst_sliding_board_text.moc"
