#include "files/core/language.h"
#include "widgets/program_run.h"
#include "widgets/start_up.h"
#include "widgets/text_size.h"

#include <QApplication>
#include <QTextStream>

using namespace baibian;

int main(int argc, char* argv[])
{
    constexpr int unusableArguments = 2;

    nameApplication();
    // These are answered without a window, so that they need no display.
    if (CommandLine::asksOnlyForText({argv, static_cast<std::size_t>(argc)})) {
        const QCoreApplication application(argc, argv);
        installTranslations();
        const auto launch = CommandLine().read(QCoreApplication::arguments());
        QTextStream(stderr) << "baibian: " << (launch ? QString() : launch.error()) << '\n';
        return unusableArguments;
    }

    const StorageFolders folders = StorageFolders::standard();
    std::optional<TextSize> textSize(folders.settings);
    const QApplication application(argc, argv);
    textSize.reset();
    setUpApplication();

    const auto launch = CommandLine().read(QCoreApplication::arguments());
    if (!launch) {
        QTextStream(stderr) << "baibian: " << launch.error() << '\n';
        return unusableArguments;
    }

    return runOrHandOver(folders, *launch);
}
