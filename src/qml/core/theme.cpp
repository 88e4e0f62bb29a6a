#include "qml/core/theme.h"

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

void Theme::setMotion(bool hasMotion)
{
    if (std::exchange(m_hasMotion, hasMotion) != hasMotion)
        emit motionChanged();
}

void Theme::setShowsFocus(bool shows)
{
    if (std::exchange(m_showsFocus, shows) != shows)
        emit showsFocusChanged();
}

} // namespace baibian
