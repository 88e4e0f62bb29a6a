#include "files/core/file_store.h"
#include "support/helpers.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace baibian {

namespace {

constexpr FileFormat format{"test", 2};

void put(FileStore& store, const QString& name, int value)
{
    store.write(name, format, [value] { return QJsonObject{{"value", value}}; });
}

// Reads the number stored under this name, or returns -1 if there is none.
int get(FileStore& store, const QString& name)
{
    int result = 0;
    const auto parse = [](const QJsonObject& object) {
        return object.contains("value") ? std::optional(object["value"].toInt()) : std::nullopt;
    };
    store.read(name, format, parse, &store,
               [&](std::optional<int> value) { result = value.value_or(-1); });
    await([&] { return result != 0; });
    return result;
}

} // namespace

class TestStore : public QObject {
    Q_OBJECT

private slots:
    void writesAreDoneBeforeItDies()
    {
        const Home home;
        {
            FileStore store(home.path("store"));
            for (int value = 1; value <= 20; ++value)
                put(store, "a/b.json", value);
        }
        FileStore store(home.path("store"));
        QCOMPARE(get(store, "a/b.json"), 20);
        QCOMPARE(get(store, "missing.json"), -1);
    }

    void anUnusableFileIsKeptAside_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("label");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("cut off") << json("{'format': 'test', 'ver") << "damaged";
        QTest::newRow("other format")
            << json("{'format': 'x', 'version': 1, 'value': 1}") << "damaged";
        QTest::newRow("wrong content") << json("{'format': 'test', 'version': 1}") << "damaged";
        QTest::newRow("newer") << json("{'format': 'test', 'version': 3, 'value': 1}") << "newer";
    }

    void anUnusableFileIsKeptAside()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, label);
        const Home home;
        home.write("a.json", content);
        FileStore store(home.path(""));
        const QSignalSpy trouble(&store, &FileStore::fileDamaged);
        QCOMPARE(get(store, "a.json"), -1);
        put(store, "a.json", 7);
        QCOMPARE(get(store, "a.json"), 7);

        const QStringList kept = QDir(home.path("")).entryList({"a.json." + label + "-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(contentOf(home.path(kept[0])), content);
        QCOMPARE(trouble.size(), 1);
        QVERIFY(trouble[0][0].toString().contains(kept[0]));
    }

    void whatCannotBeWrittenWaitsInMemory()
    {
        // The test puts a file where the folder should be, which makes writing fail even for the
        // superuser.
        const Home home;
        home.write("store", "in the way");
        FileStore store(home.path("store"));
        const QSignalSpy trouble(&store, &FileStore::writeFailed);
        put(store, "a.json", 1);
        put(store, "b.json", 2);
        QCOMPARE(get(store, "a.json"), 1);
        QVERIFY(!trouble.isEmpty());
        const qsizetype failures = trouble.size();

        QVERIFY(QFile::remove(home.path("store")));
        put(store, "b.json", 3);
        QCOMPARE(get(store, "b.json"), 3);
        QVERIFY(contentOf(home.path("store/a.json")).contains(json("'value':1")));
        QCOMPARE(trouble.size(), failures);
    }

    void onlyTheNewestWaitingWriteOfAFileIsMade()
    {
        const Home home;
        FileStore store(home.path(""));
        QSemaphore mayEnd;
        store.write("slow.json", format, [&] {
            mayEnd.acquire();
            return QJsonObject();
        });
        std::atomic<int> made = 0;
        for (int value = 1; value <= 50; ++value) {
            store.write("a.json", format, [&made, value] {
                ++made;
                return QJsonObject{{"value", value}};
            });
        }
        put(store, "b.json", 1);
        store.remove("b.json");
        put(store, "b.json", 2);
        mayEnd.release();
        QCOMPARE(get(store, "a.json"), 50);
        QCOMPARE(made, 1);
        QCOMPARE(get(store, "b.json"), 2);
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const Home home;
        FileStore store(home.path(""));
        const QSignalSpy trouble(&store, &FileStore::writeFailed);
        put(store, "a.json", 1);
        QCOMPARE(get(store, "a.json"), 1);
        const QByteArray before = contentOf(home.path("a.json"));

        // With a size limit of zero, files can be created but not written, as on a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{0, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        put(store, "a.json", 2);
        const int remembered = get(store, "a.json");
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(remembered, 2);
        QCOMPARE(contentOf(home.path("a.json")), before);
        QCOMPARE(trouble.size(), 1);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void aFileThatCannotBeOpenedStaysWhereItIs()
    {
        const Home home;
        home.write("a.json/inside", "a folder can't be read as a file");
        FileStore store(home.path(""));
        const QSignalSpy trouble(&store, &FileStore::fileDamaged);
        QCOMPARE(get(store, "a.json"), -1);
        put(store, "a.json", 7);
        QCOMPARE(get(store, "a.json"), 7);
        QVERIFY(QFile::exists(home.path("a.json/inside")));
        QCOMPARE(trouble.size(), 1);
    }

    void aJobThatIsSupersededWhileItWaitsNeverStarts()
    {
        QSemaphore started;
        QSemaphore mayEnd;
        std::atomic<int> runs = 0;
        int result = 0;
        LatestJobRunner job;
        job.start(
            [&](const std::stop_token&) {
                started.release();
                mayEnd.acquire();
                return 0;
            },
            [](int) {});
        started.acquire();
        for (int number = 1; number <= 5; ++number)
            job.start([&runs, number](const std::stop_token&) { return ++runs * number; },
                      [&](int value) { result = value; });
        mayEnd.release();
        await([&] { return result != 0; });
        QCOMPARE(result, 5);
    }

    void aLaterJobStopsTheEarlierOneAndDropsItsResult()
    {
        QSemaphore started;
        QList<int> results;
        const auto collect = [&](int result) { results << result; };
        LatestJobRunner job;
        job.start(
            [&](const std::stop_token& stop) {
                started.release();
                while (!stop.stop_requested())
                    QThread::yieldCurrentThread();
                return 1;
            },
            collect);
        started.acquire();
        job.start([](const std::stop_token&) { return 2; }, collect);
        await([&] { return !results.isEmpty(); });
        QCOMPARE(results, QList{2});
    }
};

const TestRegistration<TestStore> storeTest;

} // namespace baibian

#include "tst_store.moc"
