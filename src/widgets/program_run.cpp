#include "widgets/program_run.h"

#include "model/games.h"
#include "widgets/main_window.h"
#include "widgets/single_instance.h"
#include "widgets/sound_player.h"

#include <QApplication>
#include <QDBusConnection>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QProcess>

#include <thread>

namespace baibian {

namespace {

/// Opens the files that macOS hands over as an event, where other systems pass an argument.
class FileOpenFilter : public QObject {
public:
    explicit FileOpenFilter(AppController& app) : m_app(app)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* request =
            event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr;
        if (request != nullptr)
            m_app.launch({.fileOrCode = request->file()});
        return request != nullptr;
    }

private:
    AppController& m_app;
};

int runOnce(const StorageFolders& folders, const LaunchRequest& launch)
{
    SingleInstance instance(folders.data);
    // This connects to D-Bus in the background, because QMenuBar needs the bus and would wait.
    const std::jthread busConnector([] { QDBusConnection::sessionBus(); });
    // The engine is made first, so that it loads the QML while the games are being opened.
    auto engine = std::make_unique<ViewEngine>();

    const SingleInstance::Role role = instance.claim(launch);
    if (role == SingleInstance::Role::HandedOver)
        return EXIT_SUCCESS;
    if (role == SingleInstance::Role::Unanswered) {
        QMessageBox::warning(nullptr, MainWindow::tr("Baibian"),
                             SingleInstance::tr("Baibian is already running, but doesn’t answer. "
                                                "Close it and try again."));
        return EXIT_FAILURE;
    }

    AppController app(folders, makeGames);
    app.launchAtStart(launch);
    MainWindow window(app, std::move(engine));
    SoundPlayer sounds;
    QObject::connect(app.sound(), &SoundController::soundRequested, &sounds, &SoundPlayer::play);
    QObject::connect(&window, &MainWindow::viewShown, &window.desktopTheme(), &DesktopTheme::watch);
    // The plugin is loaded a moment after the board has appeared, so that it cannot slow the start.
    QObject::connect(&window, &MainWindow::viewShown, &sounds, [&] {
        QTimer::singleShot(std::chrono::milliseconds(400), &sounds, [&] {
            if (!app.sound()->isMuted())
                sounds.load();
        });
    });
    QObject::connect(&instance, &SingleInstance::launched, &window,
                     [&](const LaunchRequest& later) {
                         app.launch(later);
                         window.bringToFront();
                     });
    const FileOpenFilter openedByDesktop(app);
    window.show();
    const int status = QApplication::exec();
    instance.stopListening();
    return status;
}

} // namespace

int runOrHandOver(const StorageFolders& folders, const LaunchRequest& launch)
{
    const int status = runOnce(folders, launch);
    // By now everything has been written, and the lock is free for the next process.
    if (status == restartStatus)
        return QProcess::startDetached(QCoreApplication::applicationFilePath(), {}) ? EXIT_SUCCESS
                                                                                    : EXIT_FAILURE;
    return status;
}

} // namespace baibian
