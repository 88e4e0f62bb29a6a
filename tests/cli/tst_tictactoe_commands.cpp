#include "support/program.h"
#include "support/test_registry.h"

#include <QRegularExpression>

namespace baibian {

namespace {

// Returns the engine's answers to the script, without the moves' coordinates and the errors' texts.
QString answersTo(const QByteArray& script, QStringList* lines = nullptr)
{
    const Home home;
    Program engine("baibian-cli", {"tictactoe", "engine"}, home);
    engine.write("INFO timeout_turn 20\r\n" + script);
    if (engine.status() != 0)
        return "failed";
    QString output = QString::fromUtf8(engine.readAllStandardOutput()).trimmed();
    if (lines != nullptr)
        *lines = output.split('\n');
    return output.replace(QRegularExpression("(ERROR|UNKNOWN) .*"), "\\1")
        .replace(QRegularExpression("\\d+,\\d+"), "move")
        .simplified();
}

} // namespace

class TestTictactoeCommands : public QObject {
    Q_OBJECT

private slots:
    void solveGivesAValueOrSaysThatItHasNone()
    {
        const Home home;
        const auto valueOf = [&](const QString& arguments) {
            Program cli("baibian-cli", ("tictactoe solve --json " + arguments).split(' '), home);
            return cli.status() == 0
                       ? column(cli.readAllStandardOutput(), "value").first().toString()
                       : "refused";
        };
        QCOMPARE(valueOf("--size 3x3 --k 3"), "draw");
        QCOMPARE(valueOf("--size 6x5 --k 4"), "win");
        QCOMPARE(valueOf("--size 20x20 --k 6 --time 50"), "unknown");
        for (const char* arguments : {"--size 3x3 --k 4", "--size 21x3", "--size 4", "--k 2"})
            QCOMPARE(valueOf(arguments), "refused");
    }

    void theEnginePlaysAGame()
    {
        QCOMPARE(answersTo("START 20\r\nBEGIN\r\nTURN 0,0\r\nTAKEBACK 0,0\r\nTURN "
                           "0,0\r\nRESTART\r\nTURN 0,0\r\nEND\r\nBEGIN\r\n"),
                 "OK move move OK move OK move");
        QVERIFY(answersTo("about").startsWith("name=\"Baibian\", version=\""));
    }

    void theEngineReadsABoardInAnyOrder()
    {
        QStringList lines;
        answersTo("RECTSTART 9,5\nINFO timeout_turn "
                  "0\nBOARD\n8,3,2\n8,0,2\n8,4,2\n8,1,2\n0,0,1\nDONE\nTAKEBACK 8,2\nBEGIN\n",
                  &lines);
        QCOMPARE(lines, (QStringList{"OK", "8,2", "OK", "8,2"}));
    }

    void theEnginePlaysByTheRuleThatItIsGiven()
    {
        // The engine has Black, and 3,0 would make six in a row.
        const QByteArray board =
            "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n2,9,2\n4,9,2\n6,9,2\n8,9,2\nDONE\n";
        for (const auto& [rule, playsSix] :
             {std::pair("0", true), std::pair("1", false), std::pair("4", false)}) {
            QStringList lines;
            QCOMPARE(answersTo("START 15\nINFO rule " + QByteArray(rule) + '\n' + board, &lines),
                     "OK move");
            QCOMPARE(lines.last() == "3,0", playsSix);
        }
    }

    void theEngineTakesEitherRoleInSwap2()
    {
        QCOMPARE(answersTo("START 15\nSWAP2BOARD\nDONE\n"), "OK move move move");
        QCOMPARE(answersTo("START 15\nSWAP2BOARD\n7,7\n0,0\n8,7\nDONE\nTURN 1,1\n"),
                 "OK SWAP move");
        QCOMPARE(answersTo("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE\n"), "OK move");
        QCOMPARE(answersTo("START 15\nSWAP2BOARD\n7,7\nDONE\nSWAP2BOARD\n1,1\n1,1\n2,2\nDONE\n"),
                 "OK ERROR ERROR");
    }

    void pbrainNamesTheCauseOfABadStart()
    {
        const Home home;
        Program engine("pbrain-baibian", {}, home);
        engine.write("START 15 15\r\nSTART 15\r\nEND\r\n");
        QCOMPARE(engine.status(), 0);
        QCOMPARE(engine.readAllStandardOutput(),
                 "ERROR START needs one number, such as START 15\nOK\n");
    }

    void theEngineSurvivesMalformedLines()
    {
        QCOMPARE(
            answersTo(
                "BEGIN\nBOARD\n1,1,1\nDONE\nSTART 4\nSTART 99999999999\nSTART x\n start  15 \n"),
            "ERROR ERROR ERROR ERROR ERROR OK");
        QCOMPARE(answersTo("START 15\nTURN\nTURN 15,0\nTURN -1,2\nTURN 1,2,3\nTAKEBACK "
                           "3,3\nINFO\nINFO rule x\n\nYXBOARD\nturn 1 , 2\nTURN 1,2\n"),
                 "OK ERROR ERROR ERROR ERROR ERROR UNKNOWN move ERROR");
        QCOMPARE(answersTo("START 15\nBOARD\n1,1,3\nDONE\nBOARD\n1,1,1\n1,1,2\nDONE\n"
                           + QByteArray(1 << 20, 'z') + QByteArray("\n\0\xff\nBEGIN", 9)),
                 "OK ERROR ERROR UNKNOWN move");
        QCOMPARE(answersTo("INFO rule 8\nSTART 15\nTURN 1,1\nINFO rule 0\nINFO max_memory "
                           "1\nBOARD\nTURN 1,1\n"),
                 "OK ERROR move");
    }

    // Each search here would outlast the test if its time limit were ignored.
    void theEngineHeedsTheClockOfTheMatchAndAnEnd()
    {
        const QByteArray opening = "INFO timeout_turn 9000000\nSTART 20\n";
        QCOMPARE(answersTo(opening + "INFO time_left 300\nTURN 9,9\nINFO time_left -5\nTURN 0,0\n"),
                 "OK move move");
        QCOMPARE(answersTo(opening + "TURN 9,9\nEND\n"), "OK move");
    }
};

const TestRegistration<TestTictactoeCommands> tictactoeCommandsTest;

} // namespace baibian

#include "tst_tictactoe_commands.moc"
