#pragma once

#include "files/core/settings.h"

#include <QObject>

class QWidget;

namespace baibian {

/// Applies the light or dark theme and the animation setting, to both the widgets and the QML.
class AppearanceSettings : public QObject {
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };
    Q_ENUM(Choice)

    AppearanceSettings(Settings& settings, QWidget& window);

    Choice choice() const;
    void choose(Choice choice);
    bool hasMotion() const;
    void setMotion(bool hasMotion);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool wantsDark() const;
    void apply();

    Settings& m_settings;
    QWidget& m_window;
    bool m_isDark = false;
};

} // namespace baibian
