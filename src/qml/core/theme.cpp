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

QList<QFont> Theme::commonFonts() const
{
    QList<QFont> fonts;
    for (const auto& [pixels, weight] : {std::pair(m_tinyFont, QFont::Medium),
                                         {m_smallFont, QFont::Normal},
                                         {m_noteFont, QFont::Normal},
                                         {m_noteFont, QFont::Medium},
                                         {m_bodyFont, QFont::Medium},
                                         {m_bodyFont, QFont::DemiBold},
                                         {m_statFont, QFont::Bold},
                                         {m_titleFont, QFont::Bold}}) {
        QFont& font = fonts.emplace_back();
        font.setPixelSize(pixels);
        font.setWeight(weight);
    }
    return fonts;
}

qreal Theme::crispRadius(qreal radius)
{
    constexpr int step = 4;
    const qreal ratio = qGuiApp->devicePixelRatio();
    return ratio == std::floor(ratio) || radius < step - 1 ? radius : step * qRound(radius / step);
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
