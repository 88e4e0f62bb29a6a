#include "widgets/desktop_theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

namespace baibian {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto colorSchemeKey = "color-scheme";
constexpr auto gtkGroup = "org.gnome.desktop.interface";
constexpr auto gtkThemeKey = "gtk-theme";

} // namespace

void DesktopTheme::watch()
{
    // The slot's parameter types are looked up by name, and connecting fails if one is unknown.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection::sessionBus().connect(portalService, portalPath, portalInterface,
                                          "SettingChanged", this,
                                          SLOT(takeSetting(QString, QString, QDBusVariant)));
    ask(appearanceGroup, colorSchemeKey);
    ask(gtkGroup, gtkThemeKey);
}

// XFCE and older desktops state no preference, and tell only by the name of their GTK theme.
bool DesktopTheme::isDark() const
{
    return m_colorScheme == NoPreference ? m_gtkTheme.contains("dark", Qt::CaseInsensitive)
                                         : m_colorScheme == PrefersDark;
}

void DesktopTheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == colorSchemeKey)
        m_colorScheme = static_cast<ColorScheme>(value.variant().toUInt());
    else if (group == gtkGroup && key == gtkThemeKey)
        m_gtkTheme = value.variant().toString();
    else
        return;
    if (m_awaitedReplies == 0)
        emit changed();
}

void DesktopTheme::ask(const QString& group, const QString& key)
{
    QDBusMessage call =
        QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    auto* watcher = new QDBusPendingCallWatcher(
        QDBusConnection::sessionBus().asyncCall(call << group << key), this);
    ++m_awaitedReplies;
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [=, this] {
        // The method Read wraps its value in two variants.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
            takeSetting(group, key, reply.value().variant().value<QDBusVariant>());
        // One reply alone may suggest the wrong theme, so the change is reported after the last.
        if (--m_awaitedReplies == 0)
            emit changed();
        watcher->deleteLater();
    });
}

} // namespace baibian
