#include "files/core/players/unpacked_players.h"
#include "support/helpers.h"
#include "support/test_registry.h"

namespace baibian {

class TestPlayerExport : public QObject {
    Q_OBJECT

    static PlayerExport example()
    {
        return {{{{"小明", "owl"}, {{"theme", "Dark"}}, {{"chips/records.json", "{}"}}}},
                {{"photos/a.jpg", QByteArray("\xff\x00", 2)}, {"photos/a.json", "new"}}};
    }

private slots:
    void whatIsWrittenIsReadBackWhateverTheLineEnds()
    {
        for (const QByteArray& bytes : {example().toBytes(), example().toBytes() + "\r\n"})
            QVERIFY(*PlayerExport::fromBytes(bytes) == example());
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = example().toBytes();
        QTest::newRow("cut") << whole.chopped(40) << "cut short";
        QTest::newRow("changed") << QByteArray(whole).replace("Dark", "Dirk") << "has changed";
        QTest::newRow("newer") << QByteArray(whole).replace(json("'version':1"),
                                                            json("'version':2"))
                               << "newer";
        QTest::newRow("foreign") << json("{'format':'baibian-pack'}") << "not a file of";
        QTest::newRow("empty") << PlayerExport().toBytes() << "from 1 to 60";
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const auto result = PlayerExport::fromBytes(bytes);
        QVERIFY(!result);
        QVERIFY2(result.error().contains(cause), qPrintable(result.error()));
    }

    void aSharedFileNeverReplacesAnother()
    {
        const Home home;
        home.write("photos/a.json", "old");
        const auto unpack = [&](const QStringList& sharedFolders) {
            return (*UnpackedPlayers::unpack(example(), home.path(""), sharedFolders, {}))
                ->sharedFiles();
        };
        const QStringList renamed = unpack({"photos"});
        QCOMPARE(renamed.size(), 2);
        QCOMPARE(QFileInfo(renamed[0]).baseName(), QFileInfo(renamed[1]).baseName());
        QVERIFY(!renamed.contains("photos/a.json"));
        QCOMPARE(unpack({"packs"}), QStringList());
        QCOMPARE(contentOf(home.path("photos/a.json")), "old");
    }
};

const TestRegistration<TestPlayerExport> playerExportTest;

} // namespace baibian

#include "tst_player_export.moc"
