#include "support/program.h"
#include "support/test_registry.h"

#include <QRegularExpression>

namespace baibian {

class TestExportCommands : public QObject {
    Q_OBJECT

private:
    // Runs the program, and returns its output followed by its exit status.
    QByteArray run(const QString& arguments)
    {
        Program cli("baibian-cli", ("chips " + arguments).split(' '), m_home);
        const int status = cli.status();
        m_complaints = QString::fromUtf8(cli.readAllStandardError());
        return cli.readAllStandardOutput() + QByteArray::number(status);
    }

    Home m_home;
    QString m_complaints;

    qsizetype pagesOf(const QString& name) const
    {
        return QString::fromLatin1(contentOf(m_home.path(name)))
            .count(QRegularExpression("/Type /Page\\b"));
    }

private slots:
    void aMapComesBackFromAPackWithItsNames()
    {
        const QByteArray map = run("convert classic --to map").chopped(1);
        QVERIFY(map.startsWith("1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1,0,1,0,1,0,1,1,1,1,1,1,1,1,1,1,"
                               "1,1,1, # Letter E / 字母 E\n"));
        m_home.write("map.txt", map);
        m_home.write("pack.baibian", run("convert map.txt --to pack").chopped(1));
        QCOMPARE(run("convert pack.baibian --to map"), map + '0');
    }

    void aLevelThatAMapCannotHoldIsNamed()
    {
        QCOMPARE(run("convert tangram --to map --level 1"), "1");
        QVERIFY(m_complaints.startsWith("tangram:5: level 1 “House”: it is a tangram"));
        QCOMPARE(run("convert classic --to pdf"), "2");
    }

    void aWorksheetHasPuzzlesChipsAndAnswersAndNoPictures()
    {
        for (const auto& [paper, width] : {std::pair("a4", "595"), std::pair("letter", "612")}) {
            QCOMPARE(run(QString("worksheet tangram --level 2 --output one.pdf --paper ") + paper),
                     "0");
            const QString pdf = QString::fromLatin1(contentOf(m_home.path("one.pdf")));
            QCOMPARE(pagesOf("one.pdf"), 3);
            QVERIFY(pdf.contains(QString("/MediaBox [0 0 ") + width));
            QVERIFY(!pdf.contains("/Subtype /Image"));
        }
    }

    void aWorksheetFollowsItsOptions()
    {
        for (const auto& [answers, pages] :
             {std::pair("end", 2), std::pair("none", 1), std::pair("only", 1)}) {
            QCOMPARE(
                run(QString("worksheet classic --level 1 --output a.pdf --answers ") + answers),
                "0");
            QCOMPARE(pagesOf("a.pdf"), pages);
        }
        QCOMPARE(run("worksheet classic --output a.pdf --answers none --per-page 1"), "0");
        QCOMPARE(pagesOf("a.pdf"), 55);
        QCOMPARE(run("worksheet classic --output a.pdf --per-page 3"), "2");
        QCOMPARE(run("worksheet classic --output a.pdf --answers some"), "2");
    }

    void aWorksheetLeavesOutBadLevelsAndNeverItsSource()
    {
        const QByteArray pack = json("{'format': 'baibian-pack', 'chips': [['##']], 'levels': "
                                     "[\n{'board': ['.#.']},\n{'board': ['..']}]}");
        m_home.write("two.baibian", pack);
        QCOMPARE(run("worksheet two.baibian --output two.pdf"), "1");
        QVERIFY(m_complaints.startsWith("two.baibian:2: ")
                && contentOf(m_home.path("two.pdf")).startsWith("%PDF"));
        QCOMPARE(run("worksheet two.baibian --output ./two.baibian"), "2");
        QCOMPARE(contentOf(m_home.path("two.baibian")), pack);
        QCOMPARE(run("worksheet classic --level 1 --output missing/x.pdf"), "2");
    }
};

const TestRegistration<TestExportCommands> exportCommandsTest;

} // namespace baibian

#include "tst_export_commands.moc"
