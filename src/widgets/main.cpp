#include "files/core/language.h"
#include "widgets/library_preloader.h"
#include "widgets/program_run.h"
#include "widgets/start_up.h"
#include "widgets/window_scale.h"

#include <QApplication>
#include <QTextStream>

using namespace baibian;

namespace {

// Returns the exit status for arguments that cannot be used, after printing the cause.
int refuseArguments(const QString& cause)
{
    QTextStream(stderr) << "baibian: " << cause << '\n';
    return 2;
}

} // namespace

int main(int argc, char* argv[])
{
    setUpProcess();
    // The help, the version and mistakes are printed without a window, so that they need no
    // display.
    if (CommandLine::asksOnlyForText({argv, static_cast<std::size_t>(argc)})) {
        const QCoreApplication application(argc, argv);
        installTranslations();
        const auto launch = CommandLine().read(QCoreApplication::arguments());
        return launch ? EXIT_SUCCESS : refuseArguments(launch.error());
    }

    const StorageFolders folders = StorageFolders::standard();
    std::optional<WindowScale> scale(folders.settings);
    // The environment must not change while the preloader's thread may be reading it.
    std::optional<LibraryPreloader> preloader(std::in_place);
    const QApplication application(argc, argv);
    if (WindowScale::percentInUse() != WindowScale::percentChoices.front())
        preloader.reset();
    scale.reset();
    setUpApplication();

    const auto launch = CommandLine().read(QCoreApplication::arguments());
    return launch ? runOrHandOver(folders, *launch) : refuseArguments(launch.error());
}
