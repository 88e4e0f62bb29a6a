#include "widgets/program_run.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QTextStream>

using namespace baibian;

int main(int argc, char* argv[])
{
    constexpr int unusableArguments = 2;

    const QApplication application(argc, argv);
    setUpApplication();

    const auto launch = CommandLine().read(QCoreApplication::arguments());
    if (!launch) {
        QTextStream(stderr) << "baibian: " << launch.error() << '\n';
        return unusableArguments;
    }

    return runOrHandOver(StorageFolders::standard(), *launch);
}
