#include "widgets/program_run.h"

#include "model/games.h"
#include "widgets/main_window.h"
#include "widgets/single_instance.h"

#include <QApplication>
#include <QMessageBox>

namespace baibian {
namespace {

constexpr int inAnotherLanguage = -1;

// Since no game is ever lost, the way to change every text is to close them all and open them
// again.
int showWindow(const StorageFolders& folders, SingleInstance& instance, const LaunchRequest& launch)
{
    AppController shell(folders, makeGames);
    shell.launch(launch);
    MainWindow window(shell);
    QObject::connect(&instance, &SingleInstance::launched, &window,
                     [&](const LaunchRequest& later) {
                         shell.launch(later);
                         window.bringToFront();
                     });
    QObject::connect(&shell, &AppController::languageChanged, &window, [&] {
        window.rememberGeometry();
        QCoreApplication::exit(inAnotherLanguage);
    });
    window.show();
    const int status = QApplication::exec();
    if (status != inAnotherLanguage)
        instance.stopListening();
    return status;
}

} // namespace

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

    int status = showWindow(folders, instance, launch);
    while (status == inAnotherLanguage)
        status = showWindow(folders, instance, {});
    return status;
}

} // namespace baibian
