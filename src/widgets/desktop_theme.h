#pragma once

#include <QObject>

class QDBusVariant;

namespace baibian {

/// Follows the dark setting of GNOME, XFCE and other desktops through the XDG desktop portal, which
/// Qt 6.4 does not do by itself. It never waits for an answer.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    /// Asks the portal for its settings, and listens to their changes from then on.
    void watch();
    /// Returns false while the portal has told nothing, or if there is none.
    bool isDark() const;

public slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

signals:
    void changed();

private:
    enum ColorScheme : uint { NoPreference, PrefersDark, PrefersLight };

    void ask(const QString& group, const QString& key);

    ColorScheme m_colorScheme = NoPreference;
    QString m_gtkTheme;
    int m_awaitedReplies = 0;
};

} // namespace baibian
