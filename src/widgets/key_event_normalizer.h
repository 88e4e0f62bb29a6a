#pragma once

#include <QKeyEvent>
#include <QObject>

#include <memory>
#include <vector>

class QMainWindow;
class QWindow;

namespace baibian {

/// Corrects every key event before a shortcut, a widget or the QML sees it.
///
/// One physical press is one action: a held key repeats only if it moves something or types text.
/// On a layout without Latin letters, or with digits that need Shift, a key acts as the letter or
/// digit that a US keyboard has in its place.
class KeyEventNormalizer : public QObject {
public:
    /// Filters the whole application. The shortcuts are those in the window's menus.
    explicit KeyEventNormalizer(QMainWindow& window);

    /// At first the window's keys are held back. This delivers them, and lets all later ones pass.
    void stopHoldingKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The key that was pressed last, which is the only one that a system repeats.
    struct LastPress {
        quint32 scanCode = 0;
        quint64 time = 0; ///< This is the timestamp of its latest press, repeat or release.
        bool isDown = false;
        bool isRepeat = false;
    };

    void holdBack(const QKeyEvent& event);
    void track(const QKeyEvent& event);
    bool runShortcut(QKeyCombination keys, bool isRepeat) const;
    void resend(QWindow* window, const QKeyEvent& event, int key, bool isRepeat);

    QMainWindow& m_window;
    LastPress m_last;
    bool m_hasTrueReleases = false; ///< The system is known to send no release for a held key.
    bool m_isResending = false;
    bool m_isHoldingKeys = true;
    std::vector<std::unique_ptr<QKeyEvent>> m_heldKeys;
};

} // namespace baibian
