#include "files/core/csv.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian {

class TestCsv : public QObject {
    Q_OBJECT

    static QString lineOf(const QVariantList& cells, const QLocale& locale = QLocale::c())
    {
        return QString::fromUtf8(csvOf({cells}, locale).mid(3)).chopped(2);
    }

private slots:
    void aSpreadsheetCanTellTheEncodingAndTheSeparator()
    {
        QCOMPARE(csvOf({{"小明", 3}}, QLocale::c()), QByteArray("\uFEFF\"小明\",3\r\n"));
        QCOMPARE(lineOf({"a", 3, QVariant()}, QLocale(QLocale::German)), "\"a\";3;");
    }

    void textStaysText()
    {
        for (const QString text :
             {"=1+1", "+1", "-1", "@A1", " =1", "＝1", "007", "1/2", "1e5", "TRUE"})
            QCOMPARE(lineOf({text}), "\"'" + text + '"');
        QCOMPARE(lineOf({"Li, \"Lee\"", "3B"}), "\"Li, \"\"Lee\"\"\",\"3B\"");
    }
};

const TestRegistration<TestCsv> csvTest;

} // namespace baibian

#include "tst_csv.moc"
