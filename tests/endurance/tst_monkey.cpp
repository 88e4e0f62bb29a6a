#include <QTest>

#include "engine/core/random.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/screens.h"
#include "support/test_registry.h"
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

namespace baibian {

namespace {

// Works the real window at random, without waiting for any solver or animation. BAIBIAN_SEED fixes
// what it does, but not the games' own shuffles or the timing of their workers.
class Monkey : public WindowDriver {
public:
    Monkey(const Home& home, int seed) : WindowDriver(home), m_home(home), m_random(seed) {}

    /// These are the games that the monkey has played, and the editor.
    QSet<QString> visited;
    /// This counts the events on each screen, by its QML file.
    QMap<QString, int> eventsOnScreen;
    /// These count how often it has undone a move, or left a game, during a search.
    int undosInSearch = 0;
    int switchesInSearch = 0;
    /// This counts how often it has switched, reset, removed or imported a player, or undone that.
    int playerChanges = 0;

    void act()
    {
        if (const AppScreen* screen = controller().screens()->top())
            ++eventsOnScreen[screen->property("file").toString()];
        const int dice = m_random.below(100);
        if (dice < 1)
            changePlayers();
        else if (dice < 16)
            clickButton();
        else if (dice < 36)
            clickAnywhere();
        else if (dice < 52)
            dragAnywhere();
        else if (dice < 85)
            pressKey();
        else if (dice < 88)
            interruptSearch();
        else if (dice < 93)
            chooseFromMenu();
        else if (dice < 96)
            wheel(somewhere(), pick(QList{-360, -120, 40, 120}));
        else if (dice < 97)
            window().resize(760 + m_random.below(500), 520 + m_random.below(300));
        else
            QTest::qWait(m_random.below(100));
        QCoreApplication::processEvents();
        // After a change of player, the window has no content until the next turn of the event
        // loop.
        await([this] { return window().view()->rootObject() != nullptr; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        answerDialog();
        visited.insert(find("levelName") != nullptr ? "editor" : controller().current()->id());
    }

    /// Returns the memory in use on one fixed screen, or 0 if the allocator cannot tell.
    double mebibytes()
    {
        controller().screens()->closeScreensOf({});
        show<tictactoe::TictactoeGame>().chooseBoard(3, 3, 3);
        window().resize(800, 600);
        QTest::qWait(300);
        window().view()->engine()->collectGarbage();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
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

    // Returns a random point, most often near the middle of the window, where the boards are.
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

    // Asks for help and interrupts it. No events are processed in between, so the search is still
    // running.
    void interruptSearch()
    {
        Game* game = controller().current();
        if (!game->session()->canAsk())
            return;
        const EventLog advised(*game->session(), GameEvent::Advised);
        game->session()->requestHelp(pick(QList{HelpRequest::Hint, HelpRequest::Answer}));
        QThread::msleep(m_random.below(5));
        const int searches = advised.isEmpty() ? 1 : 0;
        if (game->session()->canUndo() && m_random.below(3) > 0) {
            game->session()->undo();
            undosInSearch += searches;
        } else if (Game* other = pick(controller().games()); other != game) {
            controller().setCurrent(other);
            switchesInSearch += searches;
        }
    }

    void changePlayers()
    {
        constexpr int mostPlayers = 4;
        PlayerPickerController& manager = *controller().playerManager();
        Player* player = pick(players().all());
        const QString file = m_home.path("player.baibian-players");
        ++playerChanges;
        switch (players().all().size() > mostPlayers ? 0 : m_random.below(7)) {
        case 0:
            manager.remove(player);
            break;
        case 1:
            manager.reset(player);
            break;
        case 2:
            manager.undo();
            break;
        case 3:
            controller().playerTransfer()->exportTo(file, player);
            break;
        case 4:
            controller().openPlayersFile(file);
            break;
        default:
            manager.choose(players().hasSeveral() ? player : &players().add({}));
        }
    }

    void chooseFromMenu()
    {
        QList<QAction*> actions;
        for (const QMenu* menu : window().findChildren<QMenu*>())
            actions += menu->actions();
        actions.removeIf([](const QAction* each) { return each->menu() != nullptr; });
        // These actions are left out, because the monkey could not go on after them.
        for (const char* name : {"quit", "language3", "fullScreen", "about"})
            actions.removeOne(action(name));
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

// Returns how much the memory grew after the warm-up. Each end is the least of three readings,
// since a photo or a solver's table may be in memory during any one.
double growthOf(const QList<double>& readings)
{
    return std::ranges::min(readings.last(3)) - std::ranges::min(readings.mid(1, 3));
}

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
        constexpr int eventsInATurn = 100;
        constexpr int longRun = 20000;
        const int events = std::max(1000, qEnvironmentVariableIntValue("BAIBIAN_EVENTS"));
        const int seed = qEnvironmentVariableIntValue("BAIBIAN_SEED");
        const Home home;
        {
            Monkey monkey(home, seed);
            const qsizetype gameCount = monkey.controller().games().size();
            QList<double> memory;
            // A long run starts from finished games, since some screens open only for those.
            if (events >= longRun)
                visitEveryScreen(monkey, [](const QString&) {});
            for (int event = 0; event < events; ++event) {
                // The monkey is sent to each game and the editor in turn, since it would seldom
                // stay there by chance.
                if (const qsizetype turn = event / eventsInATurn % (gameCount + 1);
                    event % eventsInATurn == 0) {
                    monkey.controller().showGame(
                        monkey.controller().games().value(turn, &monkey.game()));
                    monkey.awaitPlayerChange();
                    if (turn == gameCount)
                        monkey.game().edit();
                }
                monkey.act();
                if ((event + 1) % (events / 10) == 0) {
                    memory.append(monkey.mebibytes());
                    qInfo("%d events: %.1f MiB in use", event + 1, memory.last());
                }
            }
            qInfo("seed %d: %d undos and %d changes of game during a search, %d changes of players",
                  seed, monkey.undosInSearch, monkey.switchesInSearch, monkey.playerChanges);
            for (const auto& [screen, count] : monkey.eventsOnScreen.asKeyValueRange())
                qInfo("%d events on %s", count, qPrintable(screen));
            QVERIFY(monkey.playerChanges > 0);
            QVERIFY(monkey.undosInSearch + monkey.switchesInSearch > 0);
            QCOMPARE(monkey.visited.size(), gameCount + 1);
            // Memory growth is judged only in a long run, since the caches take thousands of events
            // to fill.
            if (events >= longRun) {
                QVERIFY2(memory.last() > 0, "Only Clang's ASan counts the memory in use");
                QCOMPARE_LT(growthOf(memory), 8);
            }
        }

        Sandbox again(home);
        for (Game* game : again.controller().games()) {
            again.controller().setCurrent(game);
            await([&] { return game->session()->phase() != Session::Loading; });
        }
        QCOMPARE(again.notices().kind(), Notices::Kind::None);
    }
};

const TestRegistration<TestMonkey> monkeyTest;

} // namespace baibian

#include "tst_monkey.moc"
