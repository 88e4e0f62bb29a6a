#include "widgets/program_run.h"

#include "model/games.h"
#include "widgets/main_window.h"
#include "widgets/single_instance.h"
#include "widgets/sound_player.h"

#include <QApplication>
#include <QMessageBox>

namespace baibian {

int runOrHandOver(const StorageFolders& folders, const LaunchRequest& launch)
{
    SingleInstance instance(folders.data);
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
    MainWindow window(app);
    SoundPlayer sounds;
    QObject::connect(app.sound(), &SoundController::soundRequested, &sounds, &SoundPlayer::play);
    // The plugin is loaded a moment after the board has appeared, so that it cannot slow the start.
    QObject::connect(&window, &MainWindow::viewLoaded, &sounds, [&] {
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
    window.show();
    const int status = QApplication::exec();
    instance.stopListening();
    return status;
}

} // namespace baibian
