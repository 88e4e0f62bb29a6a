#include <QTest>

#include "engine/core/random.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QQmlEngine>
#include <QQuickWidget>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define COUNTS_BYTES
#endif
#endif

using namespace baibian;

namespace {

// Works the real window at random, without waiting for any solver or animation. BAIBIAN_SEED fixes
// what it does, but not the games' own shuffles or the timing of their workers.
class Monkey : public WindowDriver {
public:
    Monkey(const Home& home, int seed) : WindowDriver(home), m_home(home), m_random(seed) {}

    /// The screens that it has been on.
    QSet<QString> visited;

    void act()
    {
        const int dice = m_random.below(100);
        if (dice < 16)
            clickButton();
        else if (dice < 36)
            clickAnywhere();
        else if (dice < 52)
            dragAnywhere();
        else if (dice < 88)
            pressKey();
        else if (dice < 93)
            chooseFromMenu();
        else if (dice < 96)
            wheel(somewhere(), pick(QList{-360, -120, 40, 120}));
        else if (dice < 97)
            window().resize(760 + m_random.below(500), 520 + m_random.below(300));
        else
            QTest::qWait(m_random.below(100));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        answerDialog();
        visited.insert(find("levelName") != nullptr ? "editor" : shell().current()->id());
    }

    /// In use, where the allocator tells. Or else 0.
    double mebibytes()
    {
        window().view()->engine()->collectGarbage();
#ifdef COUNTS_BYTES
        return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / (1 << 20);
#else
        return 0;
#endif
    }

private:
    template <class Item>
    Item pick(const QList<Item>& items)
    {
        return items.isEmpty() ? Item() : items[m_random.below(static_cast<int>(items.size()))];
    }

    // Most often near the middle, where the boards are.
    QPoint somewhere()
    {
        const QRect area = window().view()->geometry();
        const auto along = [&](int length) {
            return (m_random.below(length) + m_random.below(length)) / 2;
        };
        return area.topLeft() + QPoint(along(area.width()), along(area.height()));
    }

    void clickButton()
    {
        QList<QQuickItem*> buttons = items();
        buttons.removeIf([](const QQuickItem* item) {
            return !item->inherits("QQuickAbstractButton") || !item->isEnabled();
        });
        const QQuickItem* button = pick(buttons);
        if (button != nullptr && window().view()->geometry().contains(rectOf(button).center()))
            click(Qt::LeftButton, rectOf(button).center());
    }

    void clickAnywhere()
    {
        if (m_random.below(5) == 0)
            doubleClick(somewhere());
        else
            click(pick(QList{Qt::LeftButton, Qt::LeftButton, Qt::RightButton}), somewhere());
    }

    void dragAnywhere()
    {
        press(Qt::LeftButton, somewhere());
        moveTo(somewhere());
        if (m_random.below(4) == 0)
            pressKey();
        const QPoint end = somewhere();
        moveTo(end);
        release(Qt::LeftButton, end);
    }

    void pressKey()
    {
        using namespace Qt;
        static const QList plain{Key_Left,   Key_Right, Key_Up,  Key_Down,   Key_Space,  Key_Space,
                                 Key_Return, Key_Tab,   Key_Tab, Key_Escape, Key_Delete, Key_1,
                                 Key_3,      Key_C,     Key_F,   Key_H,      Key_N,      Key_P,
                                 Key_R,      Key_S,     Key_X,   Key_End};
        static const QList withControl{Key_Z, Key_Z, Key_Z, Key_Y, Key_Return, Key_N,
                                       Key_L, Key_R, Key_C, Key_V, Key_T,      Key_Left};
        if (m_random.below(5) == 0)
            key(pick(withControl), ControlModifier);
        else
            key(pick(plain), m_random.below(8) == 0 ? ShiftModifier : NoModifier);
    }

    void chooseFromMenu()
    {
        QList<QAction*> actions;
        for (const QMenu* menu : window().findChildren<QMenu*>())
            actions += menu->actions();
        // After these it could no longer find its way about.
        for (const char* text : {"Quit", "简体中文(C)", "Full screen", "About Baibian"})
            actions.removeOne(action(text));
        actions.removeIf([](const QAction* each) {
            return !each->isVisible() || !each->isEnabled() || each->isSeparator();
        });
        pick(actions)->trigger();
    }

    void answerDialog()
    {
        auto* dialog = window().findChild<QFileDialog*>();
        if (dialog == nullptr || !dialog->isVisible())
            return;
        const QStringList files{fixture("hand-written.baibian"), fixture("three-colours.gif"),
                                m_home.path("saved.baibian")};
        emit dialog->fileSelected(
            dialog->acceptMode() == QFileDialog::AcceptSave ? m_home.path("saved") : pick(files));
        dialog->reject();
        window().activateWindow();
    }

    const Home& m_home;
    Random m_random;
};

} // namespace

// Qt's font database keeps what Fontconfig gave it until the program ends.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig";
}

class TestMonkey : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void nothingCrashesWarnsOrIsLost()
    {
        const int events = qEnvironmentVariable("BAIBIAN_EVENTS", "1000").toInt();
        const Home home;
        {
            Monkey monkey(home, qEnvironmentVariableIntValue("BAIBIAN_SEED"));
            const QList<Game*> games = monkey.shell().games();
            QList<double> memory;
            for (int event = 0; event < events; ++event) {
                // Left to chance, it would seldom stay in the editor.
                if (const int turn = event / 100 % 5; event % 100 == 0) {
                    monkey.shell().setHelpShown(false);
                    monkey.shell().setCurrent(games[turn % 4]);
                    if (turn == 4)
                        monkey.game().edit();
                }
                monkey.act();
                if ((event + 1) % (events / 10) == 0) {
                    memory.append(monkey.mebibytes());
                    qInfo("%d events: %.1f MiB in use", event + 1, memory.last());
                }
            }
            // The caches take thousands of events to fill, and single readings differ by the
            // screen.
            QVERIFY(events < 20000
                    || std::ranges::min(memory.last(3)) < std::ranges::max(memory.first(5)) + 16);
            QCOMPARE(monkey.visited.size(), 5);
        }

        Sandbox again(home);
        for (Game* game : again.shell().games()) {
            again.shell().setCurrent(game);
            await([&] { return game->session()->phase() != Session::Loading; });
        }
        QCOMPARE(again.notices().text(), "");
    }
};

QTEST_MAIN(TestMonkey)
#include "tst_monkey.moc"
