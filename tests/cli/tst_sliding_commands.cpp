#include "support/program.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

namespace baibian::sliding {

class TestSlidingCommands : public QObject {
    Q_OBJECT

    const Home m_home;

    Program run(const QString& arguments) const
    {
        return {"baibian-cli", arguments.split(' '), m_home};
    }

private slots:
    void teachPrintsStagesAndNamesBadBoards()
    {
        const Home home;
        home.write("boards.txt", "1 2 3/4 0 6/7 5 8\n1 2 3/4 5 6/8 7 0\n");
        Program program("baibian-cli", {"sliding", "teach", "boards.txt", "--json"}, home);
        QCOMPARE(program.status(), 1);
        const QByteArray output = program.readAllStandardOutput();
        QCOMPARE(column(output, "status"), (QVariantList{"ok", "unsolvable"}));
        const QVariantMap stage = column(output, "stages").first().toList().first().toMap();
        QCOMPARE(stage["tiles"], (QVariantList{5, 6, 8}));
        QCOMPARE(stage["moves"], "UL");
        QVERIFY(program.readAllStandardError().startsWith("boards.txt:2: "));
    }
    void badBoardsAreReportedAndTheOthersAnswered()
    {
        m_home.write("boards.txt", "1 2 3/4 0 6/7 5 8\n\n2 1/3 0\n1 1/2 0\n1 2 3 0\n");
        Program program = run("sliding solve boards.txt --json");
        QCOMPARE(program.status(), 1);
        const QByteArray output = program.readAllStandardOutput();
        QCOMPARE(column(output, "status"), (QVariantList{"ok", "unsolvable", "invalid", "ok"}));
        QCOMPARE(column(output, "moves")[0], "UL");
        QCOMPARE(column(output, "length")[3], 0);
        QCOMPARE(column(output, "optimal"), (QVariantList{true, false, false, true}));
        QVERIFY(
            program.readAllStandardError().startsWith("boards.txt:3: no moves lead to the goal"));
    }

    void shuffledBoardsAreTheSameForASeedAndCanBeSolved()
    {
        Program first = run("sliding shuffle --size 6x5 --count 3 --seed 7");
        Program again = run("sliding shuffle --size 6x5 --count 3 --seed 7");
        QCOMPARE(first.status() + again.status(), 0);
        const QByteArray boards = first.readAllStandardOutput();
        QCOMPARE(again.readAllStandardOutput(), boards);
        QCOMPARE(boardOf(boards.split('\n')[0].toStdString()).size(), (Size{6, 5}));

        Program solver = run("sliding solve - --time 5 --json");
        solver.write(boards);
        QCOMPARE(solver.status(), 0);
        QCOMPARE(column(solver.readAllStandardOutput(), "optimal"), QVariantList(3, false));
    }

    void whatIsDrawnCanBePastedBack()
    {
        m_home.write("drawn.txt", "1 2 3/4 0 6/7 5 8\n1 2/3 0\n2 1 3/4 5 0\n1 2 3 0/5 6 7 4\n");
        Program drawing = run("sliding solve drawn.txt");
        QCOMPARE(drawing.status(), 1);
        m_home.write("drawn.txt", drawing.readAllStandardOutput());
        Program again = run("sliding solve drawn.txt --json");
        QCOMPARE(again.status(), 1);
        QCOMPARE(column(again.readAllStandardOutput(), "moves"),
                 (QVariantList{"UL", "", QVariant::fromValue(nullptr), "U"}));
    }

    void thePapersGoalIsNamedAndSolved()
    {
        m_home.write("paper.txt", "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15\n");
        Program usual = run("sliding solve paper.txt");
        QCOMPARE(usual.status(), 1);
        QVERIFY(usual.readAllStandardError().contains("--goal blank-first"));
        Program other = run("sliding solve paper.txt --goal blank-first --json");
        QCOMPARE(other.status(), 0);
        QCOMPARE(column(other.readAllStandardOutput(), "moves"), QVariantList{"DR"});
        QCOMPARE(run("sliding solve paper.txt --goal first").status(), 2);
    }

    void unusableArgumentsEndWithStatus2()
    {
        for (const char* arguments :
             {"sliding solve", "sliding solve missing.txt", "sliding shuffle extra",
              "sliding shuffle --size 11x2", "sliding shuffle --size 4",
              "sliding shuffle --seed -1", "sliding shuffle --count 0"})
            QCOMPARE(run(arguments).status(), 2);
    }
};

const TestRegistration<TestSlidingCommands> slidingCommandsTest;

} // namespace baibian::sliding

#include "tst_sliding_commands.moc"
