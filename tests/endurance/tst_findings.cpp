#include <QTest>

#include "endurance/readers.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QDir>

namespace baibian {

// Replays the fuzzer's seeds, and every input with which it has found a fault.
class TestFindings : public QObject {
    Q_OBJECT

private slots:
    void everyInputIsRefusedOrPlays()
    {
        for (auto reader = readers().begin(); reader != readers().end(); ++reader) {
            const QFileInfoList files =
                QDir(fixture("fuzz/" + reader.key())).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(reader.key()));
            for (const QFileInfo& file : files)
                QVERIFY2(reader.value()(contentOf(file.filePath())), qPrintable(file.filePath()));
        }
    }
};

const TestRegistration<TestFindings> findingsTest;

} // namespace baibian

#include "tst_findings.moc"
