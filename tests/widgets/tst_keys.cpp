#include "support/falling_player.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QKeyEvent>
#include <QWindow>

namespace baibian {

/// Sends key events as X11 delivers them, with scan codes and timestamps.
class TestKeys : public QObject {
    Q_OBJECT

    struct PhysicalKey {
        int key = 0;
        quint32 scanCode = 0;
        Qt::KeyboardModifiers modifiers;
    };

    static void send(WindowDriver& app, QEvent::Type type, const PhysicalKey& key, quint64 time)
    {
        const QString text =
            key.key < Qt::Key_Escape ? QString(QChar(key.key).toLower()) : QString();
        QKeyEvent event(type, key.key, key.modifiers, key.scanCode, 0, 0, text);
        event.setTimestamp(time);
        QSpontaneKeyEvent::setSpontaneous(&event);
        QCoreApplication::instance()->notify(app.window().windowHandle(), &event);
    }

    // Holds a key for this many repeats, none of which Qt has recognised as one.
    void hold(WindowDriver& app, const PhysicalKey& key, int repeats = 0,
              bool hasFalseReleases = false)
    {
        send(app, QEvent::KeyPress, key, m_time += 100);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            m_time += 40;
            if (hasFalseReleases)
                send(app, QEvent::KeyRelease, key, m_time);
            send(app, QEvent::KeyPress, key, m_time);
        }
        send(app, QEvent::KeyRelease, key, m_time += 10);
    }

    quint64 m_time = 1000;

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void aHeldKeyActsOnce()
    {
        const Home home;
        falling::FallingPlayer<WindowDriver> app(home);
        app.choose("marathon");
        app.start();
        int pieces = 0;
        for (const bool hasFalseReleases : {false, true}) {
            hold(app, {Qt::Key_Space, 65}, 20, hasFalseReleases);
            QCOMPARE(app.attempt().moves(), ++pieces);
        }

        app.show<chips::ChipsGame>();
        hold(app, {Qt::Key_2, 11});
        hold(app, {Qt::Key_R, 27}, 20, true);
        QCOMPARE(app.session().moves(), 1);
        hold(app, {Qt::Key_R, 27});
        QCOMPARE(app.session().moves(), 2);
    }

    void cyrillicKeysActAsTheLatinOnesInTheirPlace()
    {
        const Home home;
        WindowDriver app(home);
        hold(app, {Qt::Key_2, 11});
        hold(app, {0x41a, 27}); // This is К, on the key of R.
        QCOMPARE(app.position().state(1).pose.angle, chips::eighthTurn);
        hold(app, {0x42f, 52, Qt::ControlModifier}); // This is Я, on the key of Z.
        QCOMPARE(app.session().moves(), 0);
        hold(app, {0x421, 54}, 3); // This is С, on the key of C.
        QVERIFY(app.session().isCoaching());
    }

    void aCyrillicBindingFromAnEarlierReleaseStillWorks()
    {
        const Home home;
        falling::FallingPlayer<WindowDriver> app(home);
        app.choose("marathon");
        QVERIFY(app.blocks().keymap()->bind(3, 0, 0x424));
        app.start();
        hold(app, {0x424, 38});
        QCOMPARE(app.attempt().moves(), 1);
    }

    void theDigitRowOfAzertyNeedsNoShift()
    {
        const Home home;
        WindowDriver app(home);
        hold(app, {Qt::Key_QuoteDbl, 12});
        QCOMPARE(app.input().selected(), 2);
        hold(app, {Qt::Key_Eacute, 11, Qt::ControlModifier});
        QCOMPARE(app.controller().current()->id(), "sliding");
    }
};

const TestRegistration<TestKeys> keysTest;

} // namespace baibian

#include "tst_keys.moc"
