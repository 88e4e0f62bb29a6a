#include "support/program.h"
#include "support/test_registry.h"

namespace baibian {

class TestGomokuCommands : public QObject {
    Q_OBJECT

    static QByteArray outputOf(const QString& arguments, const QByteArray& input, int status = 0)
    {
        const Home home;
        Program program("baibian-cli", ("gomoku " + arguments + " -").split(' '), home);
        program.write(input);
        return program.status() == status ? program.readAllStandardOutput() : "wrong status";
    }

private slots:
    void showJudgesEachGame()
    {
        const QByteArray output =
            outputOf("show --json --rule renju", "f8 a1 g8 a3 h7 a5 h6 a7\nh8 h8\n", 1);
        QCOMPARE(column(output, "status"), QVariantList({"ok", "invalid"}));
        QCOMPARE(column(output, "forbidden").first().toStringList(), QStringList("h8"));
        QCOMPARE(outputOf("show --rule caro", "h8", 2), "");
    }

    void winAndReviewFindTheOpenThree()
    {
        const QByteArray game = "h8 h9 i8 i9 j8 a15";
        QCOMPARE(column(outputOf("win --json", game), "value"), QVariantList{"win"});
        QCOMPARE(column(outputOf("win --json --time 20", "h8 i9"), "value"),
                 QVariantList{"unknown"});
        // The time is generous, so that a busy machine finds the mistake too.
        const QByteArray review = outputOf("review --json --time 4000", game);
        const QVariantMap mistake = column(review, "mistakes").first().toList().value(0).toMap();
        QVERIFY(mistake["move"].toInt() % 2 == 0 && mistake["proved"].isValid());
    }

    void convertKeepsTheGame()
    {
        for (const QString format : {"sgf", "psq"})
            QCOMPARE(outputOf("convert --to text", outputOf("convert --to " + format, "h8i9a1")),
                     "h8 i9 a1\n");
        QVERIFY(outputOf("convert --to psq", "h8\ni9", 1).startsWith("Piskvorky 15x15"));
    }
};

const TestRegistration<TestGomokuCommands> gomokuCommandsTest;

} // namespace baibian

#include "tst_gomoku_commands.moc"
