#pragma once

#include "model/core/players/player_roster.h"
#include "widgets/desktop_theme.h"

#include <QObject>

class QWidget;

namespace baibian {

/// Applies the light or dark theme and the animation setting, to both the widgets and the QML.
class AppearanceController : public QObject {
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };
    Q_ENUM(Choice)

    AppearanceController(const PlayerRoster& players, QWidget& window);

    /// Applies the current player's settings.
    void apply();

    Choice choice() const;
    void choose(Choice choice);
    bool hasMotion() const;
    void setMotion(bool hasMotion);

    DesktopTheme& desktopTheme() { return m_desktopTheme; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Settings& settings() const { return m_players.current()->settings(); }
    bool wantsDark() const;

    const PlayerRoster& m_players;
    QWidget& m_window;
    DesktopTheme m_desktopTheme;
    bool m_isDark = false;
};

} // namespace baibian
