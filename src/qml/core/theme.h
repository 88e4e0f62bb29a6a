#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace baibian {

/// The colours, sizes and animation times of the window, for QML and the widgets alike.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor window READ window NOTIFY changed FINAL)
    Q_PROPERTY(QColor surface READ surface NOTIFY changed FINAL)
    Q_PROPERTY(QColor hover READ hover NOTIFY changed FINAL)
    Q_PROPERTY(QColor line READ line NOTIFY changed FINAL)
    Q_PROPERTY(QColor text READ text NOTIFY changed FINAL)
    Q_PROPERTY(QColor mutedText READ mutedText NOTIFY changed FINAL)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed FINAL)
    Q_PROPERTY(QColor accentText READ accentText NOTIFY changed FINAL)
    Q_PROPERTY(QColor good READ good NOTIFY changed FINAL)
    Q_PROPERTY(QColor goodSurface READ goodSurface NOTIFY changed FINAL)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed FINAL)
    Q_PROPERTY(QColor warningSurface READ warningSurface NOTIFY changed FINAL)
    Q_PROPERTY(QColor shadow READ shadow NOTIFY changed FINAL)
    Q_PROPERTY(QColor scrim READ scrim NOTIFY changed FINAL)
    Q_PROPERTY(QColor sidebar READ sidebar NOTIFY changed FINAL)
    Q_PROPERTY(QColor sidebarCurrent READ sidebarCurrent NOTIFY changed FINAL)
    Q_PROPERTY(QColor sidebarText READ sidebarText NOTIFY changed FINAL)
    Q_PROPERTY(QColor gold READ gold NOTIFY changed FINAL)
    Q_PROPERTY(QColor alarm READ alarm NOTIFY changed FINAL)
    Q_PROPERTY(QColor ring READ ring NOTIFY changed FINAL)
    Q_PROPERTY(QColor boardRim READ boardRim NOTIFY changed FINAL)
    Q_PROPERTY(QColor boardEdge READ boardEdge NOTIFY changed FINAL)
    Q_PROPERTY(QColor openCell READ openCell NOTIFY changed FINAL)
    Q_PROPERTY(QColor fixedCell READ fixedCell NOTIFY changed FINAL)
    Q_PROPERTY(QColor die READ die NOTIFY changed FINAL)
    Q_PROPERTY(QColor well READ well NOTIFY changed FINAL)
    Q_PROPERTY(QColor wellLine READ wellLine NOTIFY changed FINAL)
    Q_PROPERTY(QColor litCell READ litCell NOTIFY changed FINAL)
    Q_PROPERTY(QColor markX READ markX NOTIFY changed FINAL)
    Q_PROPERTY(QColor markO READ markO NOTIFY changed FINAL)
    Q_PROPERTY(int tinyFont MEMBER tinyFont CONSTANT FINAL)
    Q_PROPERTY(int smallFont MEMBER smallFont CONSTANT FINAL)
    Q_PROPERTY(int noteFont MEMBER noteFont CONSTANT FINAL)
    Q_PROPERTY(int bodyFont MEMBER bodyFont CONSTANT FINAL)
    Q_PROPERTY(int largeFont MEMBER largeFont CONSTANT FINAL)
    Q_PROPERTY(int statFont MEMBER statFont CONSTANT FINAL)
    Q_PROPERTY(int cardTitleFont MEMBER cardTitleFont CONSTANT FINAL)
    Q_PROPERTY(int titleFont MEMBER titleFont CONSTANT FINAL)
    Q_PROPERTY(int scoreFont MEMBER scoreFont CONSTANT FINAL)
    Q_PROPERTY(int tinyGap MEMBER tinyGap CONSTANT FINAL)
    Q_PROPERTY(int smallGap MEMBER smallGap CONSTANT FINAL)
    Q_PROPERTY(int gap MEMBER gap CONSTANT FINAL)
    Q_PROPERTY(int mediumGap MEMBER mediumGap CONSTANT FINAL)
    Q_PROPERTY(int largeGap MEMBER largeGap CONSTANT FINAL)
    Q_PROPERTY(int sectionGap MEMBER sectionGap CONSTANT FINAL)
    Q_PROPERTY(int tinyControl MEMBER tinyControl CONSTANT FINAL)
    Q_PROPERTY(int smallControl MEMBER smallControl CONSTANT FINAL)
    Q_PROPERTY(int mediumControl MEMBER mediumControl CONSTANT FINAL)
    Q_PROPERTY(int control MEMBER control CONSTANT FINAL)
    Q_PROPERTY(int smallRadius MEMBER smallRadius CONSTANT FINAL)
    Q_PROPERTY(int radius MEMBER radius CONSTANT FINAL)
    Q_PROPERTY(int largeRadius MEMBER largeRadius CONSTANT FINAL)
    Q_PROPERTY(bool hasMotion READ hasMotion NOTIFY motionChanged FINAL)
    Q_PROPERTY(int easeMs READ easeMs NOTIFY motionChanged FINAL)
    Q_PROPERTY(bool showsFocus READ showsFocus NOTIFY showsFocusChanged FINAL)

public:
    // These are font sizes in pixels.
    static constexpr int tinyFont = 12;
    static constexpr int smallFont = 13;
    static constexpr int noteFont = 14;
    static constexpr int bodyFont = 15;
    static constexpr int largeFont = 18;
    static constexpr int statFont = 22;
    static constexpr int cardTitleFont = 24;
    static constexpr int titleFont = 28;
    static constexpr int scoreFont = 34;

    // These are the distances between items, in pixels.
    static constexpr int tinyGap = 4;
    static constexpr int smallGap = 6;
    static constexpr int gap = 8;
    static constexpr int mediumGap = 12;
    static constexpr int largeGap = 16;
    static constexpr int sectionGap = 28;

    // These are the heights of buttons and other controls, in pixels.
    static constexpr int tinyControl = 28;
    static constexpr int smallControl = 36;
    static constexpr int mediumControl = 40;
    static constexpr int control = 44;

    // These radii of corners are multiples of four, for the reason that crispRadius() gives.
    static constexpr int smallRadius = 8;
    static constexpr int radius = 12;
    static constexpr int largeRadius = 16;

    /// Returns the only theme, which the whole application shares as it shares its palette.
    static Theme& instance();
    static Theme* create(QQmlEngine* qmlEngine, QJSEngine* jsEngine);

    void setDark(bool dark);

    QColor window() const { return pick(0xf5f1e8, 0x1b1f2a); }
    QColor surface() const { return pick(0xffffff, 0x292f3f); }
    QColor hover() const { return pick(0xefebe1, 0x353d52); }
    QColor line() const { return pick(0xdcd6c8, 0x3e465b); }
    QColor text() const { return pick(0x222839, 0xeef0f6); }
    QColor mutedText() const { return pick(0x616878, 0xa4acbf); }
    QColor accent() const { return pick(0x2f54c9, 0x86a5ff); }
    QColor accentText() const { return pick(0xffffff, 0x101731); }
    QColor good() const { return pick(0x17633a, 0x93e2b4); }
    QColor goodSurface() const { return pick(0xdcefe1, 0x1d3b2e); }
    QColor warning() const { return pick(0x94381a, 0xffbda0); }
    QColor warningSurface() const { return pick(0xfbe3d4, 0x4a2d24); }
    QColor shadow() const { return m_dark ? QColor(0, 0, 0, 120) : QColor(40, 32, 24, 58); }
    QColor scrim() const { return m_dark ? QColor(6, 8, 14, 170) : QColor(34, 40, 57, 120); }
    QColor sidebar() const { return pick(0x232939, 0x11141c); }
    QColor sidebarCurrent() const { return pick(0x39425c, 0x2a3145); }
    QColor sidebarText() const { return pick(0xc6cddd, 0xc0c7d8); }
    QColor gold() const { return pick(0xf5b431, 0xf5b431); }
    QColor alarm() const { return pick(0xdc2f3c, 0xf2515c); }
    /// Returns a middle tone, which shows on the light table and on the dark board alike.
    QColor ring() const { return pick(0x93a3cf, 0x93a3cf); }
    QColor boardRim() const { return pick(0x182344, 0x0d1430); }
    QColor boardEdge() const { return pick(0x182344, 0x39456e); }
    QColor figureEdge() const { return pick(0x182344, 0x6f84c4); }
    QColor smallOpenCell() const { return pick(0x324a8e, 0x4660b0); }
    QColor openCell() const { return pick(0x2a3f7a, 0x2a3f7a); }
    QColor fixedCell() const { return pick(0x3fa66a, 0x3fa66a); }
    QColor die() const { return pick(0xd9f2e2, 0xc5e6d1); }
    QColor well() const { return pick(0x202e58, 0x18224a); }
    QColor wellLine() const { return pick(0x293969, 0x212d59); }
    QColor litCell() const { return pick(0x3d58a6, 0x3d58a6); }
    QColor markX() const { return pick(0xff6a6a, 0xff6a6a); }
    QColor markO() const { return pick(0x62e09a, 0x62e09a); }

    /// Returns the milliseconds that a move, a turn or a flip takes on screen.
    int easeMs() const { return m_hasMotion ? 120 : 0; }
    bool hasMotion() const { return m_hasMotion; }
    void setMotion(bool hasMotion);

    /// Whether to draw focus rings. They show after Tab, F1 or Ctrl+L, until the next click.
    bool showsFocus() const { return m_showsFocus; }
    void setShowsFocus(bool shows);

    static QFont font(int pixels, QFont::Weight weight);
    /// Returns fonts that every game's page uses. They are opened early, which only saves time.
    static QList<QFont> commonFonts();

    /// Returns the nearest corner radius that is a whole number of pixels at every text size, if
    /// the window is scaled by a fraction. The software renderer leaves hairlines beside other
    /// corners.
    Q_INVOKABLE static qreal crispRadius(qreal wanted);

    /// Returns the margin to leave around a screen of this size.
    Q_INVOKABLE int marginFor(qreal width, qreal height) const
    {
        return width < 900 || height < 660 ? 16 : 32;
    }

signals:
    void changed();
    void motionChanged();
    void showsFocusChanged();

private:
    Theme() = default;
    QColor pick(QRgb light, QRgb dark) const { return m_dark ? dark : light; }

    bool m_dark = false;
    bool m_hasMotion = true;
    bool m_showsFocus = false;
};

} // namespace baibian
