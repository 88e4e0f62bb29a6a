#include "widgets/library_preloader.h"

#include <QLibrary>
#include <QThread>

namespace baibian {
namespace {

void preloadLibraries()
{
    if (const QFunctionPointer readFontList = QLibrary::resolve("fontconfig", 1, "FcInit"))
        readFontList();
    // A QML module whose library is already loaded needs no plugin, and each plugin would make the
    // engine's loading thread wait for the window's thread.
    for (const char* name : {"Qt6QmlWorkerScript", "Qt6QuickLayouts", "Qt6QuickTemplates2"})
        QLibrary(name, QT_VERSION_MAJOR).load();
}

} // namespace

LibraryPreloader::LibraryPreloader()
{
    // Qt takes the first thread that it sees for the main one.
    QThread::currentThread();
    m_thread = std::jthread(preloadLibraries);
}

} // namespace baibian
