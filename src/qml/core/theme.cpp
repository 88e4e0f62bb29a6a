#include "qml/core/theme.h"

#include <QGuiApplication>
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

QFont Theme::font(int pixels, QFont::Weight weight)
{
    QFont result;
    result.setPixelSize(pixels);
    result.setWeight(weight);
    return result;
}

QList<QFont> Theme::commonFonts()
{
    return {font(tinyFont, QFont::Medium), font(smallFont, QFont::Normal),
            font(noteFont, QFont::Normal), font(noteFont, QFont::Medium),
            font(bodyFont, QFont::Medium), font(bodyFont, QFont::DemiBold),
            font(statFont, QFont::Bold),   font(titleFont, QFont::Bold)};
}

qreal Theme::crispRadius(qreal wanted)
{
    constexpr int step = 4;
    const qreal ratio = qGuiApp->devicePixelRatio();
    return ratio == std::floor(ratio) || wanted < step - 1 ? wanted : step * qRound(wanted / step);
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
