// Measures the processor time of each frame of the real window at 1920×1080, including all that the
// program does between two frames.

#include "model/falling/falling_game.h"
#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QQuickWidget>
#include <QTextStream>

#include <QElapsedTimer>
#include <ctime>

using namespace baibian;
using namespace std::chrono_literals;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e6;
}

// Returns the processor time that the benchmark has spent choosing the keys that a person would.
double& msSpentChoosingKeys()
{
    static double total = 0;
    return total;
}

/// The processor time of each frame, on one clock.
class FrameTimes {
public:
    explicit FrameTimes(clockid_t clock) : m_clock(clock), m_last(now()) {}

    void endFrame()
    {
        const double start = std::exchange(m_last, now());
        m_times.push_back(m_last - start);
    }

    void print(const QString& what)
    {
        if (m_times.size() < 100)
            qFatal("Hardly anything moved while %s", qPrintable(what));
        std::ranges::sort(m_times);
        QTextStream(stdout) << what << ": " << m_times.size() << " frames, median "
                            << m_times[m_times.size() / 2] << " ms, 99% under "
                            << m_times[m_times.size() * 99 / 100] << " ms, slowest "
                            << m_times.back() << " ms\n";
    }

private:
    double now() const { return millisecondsOn(m_clock) - msSpentChoosingKeys(); }

    clockid_t m_clock;
    double m_last;
    std::vector<double> m_times;
};

// Calls `step` at each interval until the time is up.
void measureFrames(WindowDriver& app, const QString& what, std::chrono::milliseconds interval,
                   const std::function<void(int)>& step, std::chrono::seconds time = 8s)
{
    QEventLoop loop;
    QTimer::singleShot(700ms, &loop, &QEventLoop::quit);
    loop.exec();

    FrameTimes allThreads(CLOCK_PROCESS_CPUTIME_ID);
    FrameTimes windowThread(CLOCK_THREAD_CPUTIME_ID);
    QObject::connect(app.window().view()->quickWindow(), &QQuickWindow::afterRendering, &loop, [&] {
        allThreads.endFrame();
        windowThread.endFrame();
    });
    QTimer timer;
    timer.callOnTimeout([&, count = 0]() mutable { step(count++); });
    timer.start(interval);
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();

    allThreads.print(what);
    windowThread.print(what + ", on the window's thread");
}

// Measures the longest time for which the window's thread is busy while Levels opens.
void measureOpeningLevels(WindowDriver& app, const QString& what)
{
    QTest::qWait(700);
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(1ms);
    sinceTick.start();
    app.game().showLevels();
    QTest::qWait(1500);
    QTextStream(stdout) << "opening Levels " << what << ": longest pause " << longest << " ms\n";
}

void measureDragging(chips::Player& app)
{
    app.press(Qt::LeftButton, app.pixelOn(7));
    measureFrames(app, "dragging a chip", 16ms, [&](int step) {
        app.moveTo(app.pixelOf({3 + 4 * std::sin(step / 30.0), 3 + 2.5 * std::sin(step / 19.0)}));
    });
    app.release(Qt::LeftButton, app.pixelOf({}));
}

void measureLevelList(WindowDriver& app, const Home& home)
{
    app.open(home.write("map.txt", (chips::letterELine + '\n').repeated(10'000)));
    app.game().showLevels();
    measureFrames(app, "scrolling 10,000 levels", 100ms, [&](int) { app.wheel({960, 600}, -120); });
}

void fillScreen(WindowDriver& app)
{
    app.window().showFullScreen();
    await([&] { return app.window().size() == QSize(1920, 1080); });
    app.resize(1920, 1080);
}

void measurePackList()
{
    constexpr int packs = 1000;
    const Home home;
    for (int pack = 0; pack < packs; ++pack) {
        home.write(QString("data/baibian/chips/packs/p%1.json").arg(pack),
                   json("{'format': 'baibian-pack', 'version': 1, 'name': 'Week "
                        + QByteArray::number(pack)
                        + "', 'levels': [{'chips': [['##']], 'board': ['..']}]}"));
    }
    WindowDriver app(home);
    fillScreen(app);
    await([&] { return app.game().levelList()->packs()->rowCount() > packs; });
    measureOpeningLevels(app, "with 1,000 packs");
    app.game().setupScreen().setShown(false);
    measureOpeningLevels(app, "again");
    measureFrames(app, "scrolling and choosing among 1,000 packs", 50ms, [&](int step) {
        if (step % 10 == 9)
            app.click(Qt::LeftButton, {200, 600});
        else
            app.wheel({200, 600}, -240);
    });
}

void measureSliding(WindowDriver& app)
{
    sliding::SlidingGame& game = app.showSliding();
    game.boardChooser()->setProperty("size", QSize(10, 10));
    await([&] { return game.session()->position().size().width == 10; });
    game.newPuzzle();
    measureFrames(app, "sliding 10x10", 60ms, [&, random = Random(1)](int) mutable {
        app.key(static_cast<Qt::Key>(Qt::Key_Left + random.below(4)));
    });
}

void measureFalling(WindowDriver& app)
{
    auto& game = app.show<falling::FallingGame>();
    game.modeChooser()->open(falling::ModeId::Marathon);
    await([&] { return game.modeChooser()->modeName() == "marathon"; });
    game.modeChooser()->setStartLevel(falling::GameModeController::highestStartLevel());
    game.showAnswer();
    await([&] { return game.session()->moves() > 3; });
    measureFrames(app, "falling at level 15", 1s, [](int) {});
}

// The computer plays its top level on the right. On the left, keys come as from a quick player.
void measureVersus(WindowDriver& app)
{
    using namespace falling;
    auto& game = app.show<FallingGame>();
    game.modeChooser()->setComputerLevel(highestComputerLevel);
    game.modeChooser()->open(ModeId::Versus);
    await([&] { return game.modeChooser()->modeName() == "versus"; });
    game.loop()->proceed();
    await([&] { return game.loop()->stage() == GameLoop::Running; });
    std::optional<Move> plan;
    const auto pressNextKey = [&](int) {
        const double start = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        const InputController& own = game.loop()->controller();
        if (!plan)
            plan = VersusBot(highestComputerLevel - 1).choose(own.position()).exactMove;
        const auto keys = keysTo(plan.value_or(Move()), own.position(), own.activePiece(), 60ms);
        const PlannedKeyPress key = keys && !keys->empty() ? keys->front() : PlannedKeyPress();
        msSpentChoosingKeys() += millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - start;
        game.loop()->release(0);
        game.loop()->press(0, key.control);
        if (key.control == Control::HardDrop)
            plan.reset();
    };
    measureFrames(app, "two wells", 60ms, pressNextKey, 30s);
}

} // namespace

int main(int argc, char* argv[])
{
    setUpProcess();
    const QApplication application(argc, argv);
    setUpApplication();
    // The arguments name the parts to measure. Without any, all are measured.
    const auto wants = [parts = QCoreApplication::arguments().mid(1)](const char* part) {
        return parts.isEmpty() || parts.contains(part);
    };
    if (wants("packs"))
        measurePackList();
    const Home home;
    chips::Player app(home);
    fillScreen(app);
    if (wants("drag"))
        measureDragging(app);
    if (wants("levels"))
        measureLevelList(app, home);
    if (wants("sliding"))
        measureSliding(app);
    if (wants("falling"))
        measureFalling(app);
    if (wants("versus"))
        measureVersus(app);
    return EXIT_SUCCESS;
}
