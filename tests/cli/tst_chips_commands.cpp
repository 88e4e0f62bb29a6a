#include "support/chips_examples.h"
#include "support/program.h"
#include "support/test_registry.h"

namespace baibian::chips {

class TestChipsCommands : public QObject {
    Q_OBJECT

    const Home m_home;

    Program run(const QString& arguments) const
    {
        return {"baibian-cli", arguments.split(' ', Qt::SkipEmptyParts), m_home};
    }

private slots:
    void generatesTheSamePackForASeedAtItsGrade()
    {
        const Home home;
        const auto generate = [&](const char* threads) {
            Program cli("baibian-cli",
                        {"chips", "generate", "--count", "5", "--seed", "7", "--difficulty",
                         "expert", "--threads", threads},
                        home);
            return cli.status() == 0 ? cli.readAllStandardOutput() : QByteArray();
        };
        const QByteArray pack = generate("1");
        QCOMPARE(generate("2"), pack);
        Program count("baibian-cli", {"chips", "count", "--json", home.write("new.baibian", pack)},
                      home);
        QCOMPARE(count.status(), 0);
        QCOMPARE(column(count.readAllStandardOutput(), "solutions"), QVariantList(5, 1));
        QCOMPARE(
            Program("baibian-cli", {"chips", "generate", "--difficulty", "tricky"}, home).status(),
            2);
    }

    void explainsAGeneratedLogicLevelToTheEnd()
    {
        Program generate = run("chips generate --difficulty logic --count 1 --seed 3");
        QCOMPARE(generate.status(), 0);
        // A file that is named like one of the newer bundled packs wins over that pack.
        m_home.write("logic", generate.readAllStandardOutput());
        Program explain = run("chips explain logic --json");
        QCOMPARE(explain.status(), 0);
        const QByteArray output = explain.readAllStandardOutput();
        QCOMPARE(column(output, "complete"), QVariantList{true});
        qsizetype cells = 0;
        for (const QVariant& step : column(output, "steps").first().toList()) {
            QVERIFY(!step.toMap()["text"].toString().isEmpty());
            cells += step.toMap()["cells"].toList().size();
        }
        QCOMPARE(cells, 28);
    }

    void drawsGivenChipsWithTheirOwnLetters()
    {
        m_home.write("given.baibian", json("{'format': 'baibian-pack', 'chips': [['##'], ['###'], "
                                           "['#']], 'levels': [{'board': ['.BBB..']}]}"));
        Program solve = run("chips solve given.baibian --json");
        QCOMPARE(solve.status(), 0);
        QCOMPARE(column(solve.readAllStandardOutput(), "rows").first().toStringList(),
                 QStringList("CBBBAA"));
    }

    void givesTheCornersOfATangramsChips()
    {
        const Home home;
        Program cli("baibian-cli", {"chips", "solve", "tangram", "--level", "1", "--json"}, home);
        QCOMPARE(cli.status(), 0);
        QList<qsizetype> corners;
        for (const QVariant& chip : column(cli.readAllStandardOutput(), "chips").first().toList())
            corners << chip.toList().size();
        QCOMPARE(corners, (QList<qsizetype>{3, 3, 3, 4, 4, 3, 3}));
    }

    void badLevelsAreReportedAndTheOthersAnswered()
    {
        const QByteArray walledIn =
            "1,0,1,1,1,1," + QByteArray("0,").repeated(7) + QByteArray("1,").repeated(23);
        m_home.write("map.txt", "\n" + QByteArray("1,").repeated(36) + "\n\n" + letterELine
                                    + "# E\n" + walledIn);
        Program program = run("chips count map.txt --json");
        QCOMPARE(program.status(), 1);
        const QByteArray output = program.readAllStandardOutput();
        QCOMPARE(column(output, "level"), (QVariantList{1, 2, 3}));
        QCOMPARE(column(output, "name"), (QVariantList{"", "E", ""}));
        QCOMPARE(column(output, "status"), (QVariantList{"invalid", "ok", "unsolvable"}));
        QCOMPARE(column(output, "solutions"), (QVariantList{0, 67, 0}));
        QCOMPARE(column(output, "message")[0], "36 cells to fill, but the chips cover 28");
        QCOMPARE(program.readAllStandardError(),
                 "map.txt:2: level 1: 36 cells to fill, but the chips cover 28\n"
                 "map.txt:5: level 3: the chips can’t fill this board in any way\n");
    }

    void aSolutionHasOneLetterAChip()
    {
        Program program = run("chips solve classic --level 1 --json --threads 1");
        QCOMPARE(program.status(), 0);
        const QStringList rows = column(program.readAllStandardOutput(), "rows")[0].toStringList();
        QCOMPARE(rows.size(), 6);
        for (int chip = 0; chip < 8; ++chip) {
            std::vector<Cell> cells;
            for (int index = 0; index < 36; ++index) {
                if (rows[index / 6][index % 6] == QChar('A' + chip))
                    cells.push_back({index / 6, index % 6});
            }
            QCOMPARE(Shape(cells).canonical(), letterE().chip(chip).shape.canonical());
        }
    }

    void readsStandardInputAndWritesForPeople()
    {
        Program program = run("chips count - --distinct");
        program.write(json("{'format': 'baibian-pack', 'chips': [['##'], ['##']],"
                           "'levels': [{'name': 'A\\u001b[2J', 'board': ['..', '..']}]}"));
        QCOMPARE(program.status(), 0);
        QCOMPARE(program.readAllStandardOutput(), "Level 1, A\uFFFD[2J: 1 solution\n");
    }

    void runningOutOfTimeIsUnknownAndNoFailure()
    {
        // This level has far more tilings than could be counted in time.
        m_home.write(
            "big.baibian",
            json("{'format': 'baibian-pack', 'chips': [")
                + json("['###', '#..'], ['##.', '.##'], ['####'], ['###', '.#.'],").repeated(9)
                + json("['####'], ['####'], ['##', '##'], ['##', '##']], 'levels': [{'board': [")
                + json("'................',").repeated(9) + json("'................']}]}"));
        Program program = run("chips count big.baibian --time 20 --json");
        QCOMPARE(program.status(), 0);
        QCOMPARE(column(program.readAllStandardOutput(), "status"), QVariantList{"unknown"});
    }

    void unusableArgumentsEndWithStatus2()
    {
        for (const char* arguments :
             {"", "chips", "chips dance x", "chips check", "chips check a b",
              "chips check missing.txt", "chips check classic --level 56",
              "chips check classic --level 0", "chips check classic --time soon",
              "chips check classic --distinct"}) {
            Program program = run(arguments);
            QCOMPARE(program.status(), 2);
            QCOMPARE(program.readAllStandardOutput(), "");
            QVERIFY(!program.readAllStandardError().isEmpty());
        }
    }

    void everyCommandHasHelp()
    {
        for (const QString command :
             {"chips check", "chips count", "chips solve", "sliding solve", "sliding shuffle"}) {
            Program program = run(command + " --help");
            QCOMPARE(program.status(), 0);
            QVERIFY(program.readAllStandardOutput().startsWith("Usage: baibian-cli "
                                                               + command.toUtf8()));
        }
    }
};

const TestRegistration<TestChipsCommands> chipsCommandsTest;

} // namespace baibian::chips

#include "tst_chips_commands.moc"
