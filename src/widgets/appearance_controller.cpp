#include "widgets/appearance_controller.h"

#include "qml/core/theme.h"

#include <QApplication>
#include <QMetaEnum>
#include <QWidget>

namespace baibian {
namespace {

constexpr auto themeSetting = "theme";
constexpr auto stillSetting = "withoutMotion";

// Without a desktop portal, Qt 6.4 reveals the system's theme only through the palette. This role
// is never overridden, so it keeps the system's colour.
constexpr QPalette::ColorRole systemRole = QPalette::AlternateBase;

QPalette paletteOf(const Theme& theme)
{
    QPalette palette;
    const auto set = [&](const QColor& color, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    set(theme.window(), {QPalette::Window});
    set(theme.surface(),
        {QPalette::Base, QPalette::Button, QPalette::Light, QPalette::ToolTipBase});
    set(theme.line(), {QPalette::Midlight, QPalette::Mid, QPalette::Dark});
    set(theme.text(),
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(theme.mutedText(), {QPalette::PlaceholderText});
    set(theme.accent(), {QPalette::Highlight, QPalette::Link});
    set(theme.accentText(), {QPalette::HighlightedText});

    QColor disabled = theme.mutedText();
    disabled.setAlphaF(0.6F);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, disabled);
    return palette;
}

QString menuStyleOf(const Theme& theme)
{
    return QString(R"(
        QMenuBar { background: %1; padding: 1px 4px; }
        QMenuBar::item { padding: 5px 10px; border-radius: 5px; }
        QMenuBar::item:selected { background: %2; color: %4; }
        QMenu { background: %1; border: 1px solid %3; padding: 5px; }
        QMenu::item { padding: 6px 18px 6px 10px; border-radius: 5px; }
        QMenu::item:selected { background: %2; color: %4; }
        QMenu::indicator { left: 5px; }
        QMenu::separator { height: 1px; background: %3; margin: 5px 8px; }
    )")
        .arg(theme.surface().name(), theme.accent().name(), theme.line().name(),
             theme.accentText().name());
}

} // namespace

AppearanceController::AppearanceController(const PlayerRoster& players, QWidget& window)
    : m_players(players), m_window(window)
{
    apply();
    window.installEventFilter(this);
    // The desktop's answer is remembered, so that the next start does not begin in the wrong theme.
    connect(&m_desktopTheme, &DesktopTheme::changed, this, [this] {
        m_players.windowSettings().setValue(
            PlayerRoster::darkDesktopSetting,
            m_desktopTheme.isDark() ? true : QJsonValue(QJsonValue::Undefined));
        if (wantsDark() != m_isDark)
            apply();
    });
}

AppearanceController::Choice AppearanceController::choice() const
{
    const QByteArray name = settings().value(themeSetting).toByteArray();
    return static_cast<Choice>(
        std::max(0, QMetaEnum::fromType<Choice>().keyToValue(name.constData())));
}

void AppearanceController::choose(Choice choice)
{
    settings().setValue(themeSetting, QVariant::fromValue(choice).toString());
    apply();
}

bool AppearanceController::hasMotion() const
{
    return !settings().value(stillSetting).toBool();
}

void AppearanceController::setMotion(bool hasMotion)
{
    settings().setValue(stillSetting, !hasMotion);
    Theme::instance().setMotion(hasMotion);
}

bool AppearanceController::eventFilter(QObject* watched, QEvent* event)
{
    const bool systemMayHaveChanged =
        event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange;
    if (systemMayHaveChanged && wantsDark() != m_isDark)
        QMetaObject::invokeMethod(this, &AppearanceController::apply, Qt::QueuedConnection);
    return QObject::eventFilter(watched, event);
}

bool AppearanceController::wantsDark() const
{
    if (choice() != Choice::System)
        return choice() == Choice::Dark;
    return m_players.windowSettings().value(PlayerRoster::darkDesktopSetting).toBool()
           || QGuiApplication::palette().color(systemRole).lightnessF() < 0.5F;
}

void AppearanceController::apply()
{
    m_isDark = wantsDark();
    Theme& theme = Theme::instance();
    theme.setDark(m_isDark);
    theme.setMotion(hasMotion());
    QApplication::setPalette(paletteOf(theme));
    m_window.setStyleSheet(menuStyleOf(theme));
}

} // namespace baibian
