#include "support/program.h"
#include "support/test_registry.h"

namespace baibian {

class TestFallingCommands : public QObject {
    Q_OBJECT

    const Home m_home;

    Program run(const QString& arguments) const
    {
        return {"baibian-cli", arguments.split(' '), m_home};
    }

    QVariant value(const QString& arguments, const QString& key) const
    {
        Program program = run(arguments + " --json");
        return program.status() == 0 ? column(program.readAllStandardOutput(), key)[0] : QVariant();
    }

private slots:
    void perftCountsNodes()
    {
        QCOMPARE(value("falling perft I", "nodes"), 17);
        QCOMPARE(value("falling perft iol", "nodes"), 5266);
    }

    void fumenPrintsEachPage()
    {
        QCOMPARE(value("falling fumen v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "rows"),
                 (QVariantList{"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"}));
        QCOMPARE(run("falling fumen v115@9gE8").status(), 2);
    }

    void clearAnswersEachQueueAndNamesABadLine()
    {
        m_home.write("queues.txt", "# Queues\r\nt, i, l, j\r\n\r\nOOOO\r\nTAB\r\n");
        Program program = run("falling clear v115@9gE8DeG8CeH8BeG8CeA8JeAgH queues.txt --json");
        QCOMPARE(program.status(), 1);
        const QByteArray output = program.readAllStandardOutput();
        QCOMPARE(column(output, "queue").mid(0, 2), (QVariantList{"TILJ", "OOOO"}));
        QCOMPARE(column(output, "possible").mid(0, 2), (QVariantList{true, false}));
        QVERIFY(program.readAllStandardError().startsWith("queues.txt:5: "));
        QCOMPARE(run("falling clear v115@9gE8DeG8CeH8BeG8CeA8JeAgH queues.txt --rows 3").status(),
                 2);
    }

    void aSeedGivesTheSameGamesOnAnyNumberOfThreads()
    {
        const QString bot = "falling bot --height 6 --games 9 --seed 3";
        QCOMPARE(value(bot, "games"), 9);
        for (const char* key : {"mean_lines", "ci95", "pieces"}) {
            const double alone = value(bot + " --threads 1", key).toDouble();
            QVERIFY(alone > 0);
            QCOMPARE(value(bot + " --threads 3", key).toDouble(), alone);
        }
    }

    void unusableArgumentsEndWithStatus2()
    {
        for (const char* arguments :
             {"falling perft", "falling perft IXO", "falling perft IIIIIIIII",
              "falling bot --height 3", "falling bot --height 21", "falling bot --games 1000001"})
            QCOMPARE(run(arguments).status(), 2);
    }
};

const TestRegistration<TestFallingCommands> fallingCommandsTest;

} // namespace baibian

#include "tst_falling_commands.moc"
