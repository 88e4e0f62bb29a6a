#include "widgets/x11_key_repeat.h"

#include <QGuiApplication>

#include <X11/XKBlib.h>

namespace baibian {

bool disableFalseKeyReleases()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr && x11->display() != nullptr
           && XkbSetDetectableAutoRepeat(x11->display(), True, nullptr) == True;
}

} // namespace baibian
