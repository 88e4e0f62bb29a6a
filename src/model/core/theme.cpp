#include "model/core/theme.h"

#include <QJSEngine>

namespace baibian {

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

Theme* Theme::create(QQmlEngine* /*qmlEngine*/, QJSEngine* /*jsEngine*/)
{
    QJSEngine::setObjectOwnership(&instance(), QJSEngine::CppOwnership);
    return &instance();
}

void Theme::setDark(bool dark)
{
    if (std::exchange(m_dark, dark) != dark)
        emit changed();
}

} // namespace baibian
