// Runs the test class that the first argument names. Further arguments go to Qt Test.

#include "support/test_registry.h"

#ifdef QT_WIDGETS_LIB
#include "widgets/start_up.h"

#include <QApplication>
using Application = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using Application = QGuiApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char* argv[])
{
#ifdef QT_WIDGETS_LIB
    baibian::setUpProcess();
#endif
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);

    QStringList arguments = QCoreApplication::arguments();
    const auto& tests = baibian::registeredTests();
    const auto test = tests.find(arguments.value(1));
    if (test == tests.end()) {
        QTextStream errors(stderr);
        errors << "The first argument has to be one of these test classes:\n";
        for (const auto& [name, create] : tests)
            errors << "  " << name << '\n';
        return EXIT_FAILURE;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
