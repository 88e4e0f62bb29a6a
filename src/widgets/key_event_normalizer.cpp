#include "widgets/key_event_normalizer.h"

#include "widgets/x11_key_repeat.h"

#include <QGuiApplication>
#include <QInputMethodQueryEvent>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QWindow>

#include <array>
#include <string_view>

namespace baibian {
namespace {

// Returns the character that a US keyboard has at this XKB key code, or 0 if it has none.
char usCharacterAt([[maybe_unused]] quint32 scanCode)
{
#ifdef Q_OS_LINUX
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890"}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {52, "ZXCVBNM,./"}}};
    for (const auto& [first, characters] : rows) {
        if (scanCode >= first && scanCode - first < characters.size())
            return characters[scanCode - first];
    }
#endif
    return 0;
}

// Returns the key code that the games and the shortcuts should see for this event.
int latinKeyOf(const QKeyEvent& event)
{
    const char usCharacter = usCharacterAt(event.nativeScanCode());
    const auto key = static_cast<char32_t>(event.key());
    if (usCharacter == 0 || event.key() >= Qt::Key_Escape)
        return event.key();
    // Some layouts have plus or minus in the digit row, and those keys zoom.
    const bool zooms =
        (key == '+' || key == '-') && !event.modifiers().testFlag(Qt::ControlModifier);
    const bool isInDigitRow = QChar::isDigit(usCharacter) && !zooms && (key < '0' || key > '9');
    const bool isOtherScript =
        QChar::script(key) != QChar::Script_Latin && QChar::script(key) != QChar::Script_Common;
    return isInDigitRow || isOtherScript ? usCharacter : event.key();
}

// Returns the keys that a shortcut has to match, which are the same on the keypad.
QKeyCombination shortcutKeysOf(const QKeyEvent& event)
{
    return (event.modifiers() & ~Qt::KeypadModifier) | static_cast<Qt::Key>(latinKeyOf(event));
}

bool isTyping()
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject* focus = QGuiApplication::focusObject())
        QCoreApplication::sendEvent(focus, &query);
    return query.value(Qt::ImEnabled).toBool();
}

bool repeatsWhenHeld(int key)
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,   Qt::Key_Down,
                              Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Tab,  Qt::Key_Backtab,
                              Qt::Key_Plus,   Qt::Key_Equal,    Qt::Key_Minus};
    return std::ranges::find(keys, key) != keys.end();
}

} // namespace

KeyEventNormalizer::KeyEventNormalizer(QMainWindow& window) : m_window(window)
{
#ifdef BAIBIAN_X11
    m_hasTrueReleases = disableFalseKeyReleases();
#endif
    QCoreApplication::instance()->installEventFilter(this);
    // A key that is released while another program has the focus sends no event here.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this] { m_last = {}; });
}

void KeyEventNormalizer::stopHoldingKeys()
{
    m_isHoldingKeys = false;
    for (const auto& event : std::exchange(m_heldKeys, {})) {
        if (event->type() == QEvent::KeyRelease || !runShortcut(shortcutKeysOf(*event), false))
            resend(m_window.windowHandle(), *event, latinKeyOf(*event), false);
    }
}

bool KeyEventNormalizer::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey =
        type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease;
    auto* window = isKey && !m_isResending ? qobject_cast<QWindow*>(watched) : nullptr;
    const auto* keyEvent =
        window != nullptr && event->spontaneous() ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
    if (keyEvent == nullptr)
        return false;
    if (type == QEvent::KeyRelease && keyEvent->isAutoRepeat())
        return true;

    if (m_isHoldingKeys && window == m_window.windowHandle()) {
        holdBack(*keyEvent);
        event->accept();
        return true;
    }

    track(*keyEvent);
    const bool isRepeat =
        type != QEvent::KeyRelease && (m_last.isRepeat || keyEvent->isAutoRepeat());
    const bool isCommand =
        keyEvent->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const int latinKey = latinKeyOf(*keyEvent);
    if (!isRepeat && latinKey == keyEvent->key())
        return false;

    // Accepting the override keeps Qt from running a shortcut. The press follows, and is handled
    // below.
    if (type == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const bool isText = isTyping();
    if (isText && !isCommand)
        return false;
    // A text field has its own Ctrl+C, Ctrl+V and Ctrl+Z, so it is asked before the menus.
    if (type == QEvent::KeyPress && window == m_window.windowHandle()) {
        const QKeyCombination keys = shortcutKeysOf(*keyEvent);
        const bool isForText = isText && keys.keyboardModifiers().testFlag(Qt::ControlModifier)
                               && latinKey <= Qt::Key_Z
                               && QStringView(u"ACVXYZ").contains(QChar(latinKey));
        if (!isForText && runShortcut(keys, isRepeat))
            return true;
    }
    if (!isRepeat || isText || repeatsWhenHeld(latinKey))
        resend(window, *keyEvent, latinKey, isRepeat);
    return true;
}

void KeyEventNormalizer::holdBack(const QKeyEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat())
        m_heldKeys.emplace_back(event.clone());
}

void KeyEventNormalizer::track(const QKeyEvent& event)
{
    // A longer gap between two presses means that a release was missed.
    constexpr quint64 longestRepeatDelayMs = 2500;
    const quint32 scanCode = event.nativeScanCode();
    const bool isSameKey = scanCode != 0 && scanCode == m_last.scanCode;
    const quint64 gap = event.timestamp() - m_last.time;
    if (event.type() == QEvent::KeyRelease) {
        if (isSameKey)
            m_last = {scanCode, event.timestamp(), false};
    } else if (!isSameKey || !m_last.isDown || gap > 0) {
        // A press arrives twice with one timestamp, first as a ShortcutOverride, and counts once.
        // The release that X11 may send before each repeat has that repeat's timestamp.
        const bool isRepeat =
            isSameKey
            && (m_last.isDown ? gap < longestRepeatDelayMs : gap == 0 && !m_hasTrueReleases);
        m_last = {scanCode, event.timestamp(), true, isRepeat};
    }
}

// Runs the menu item or opens the menu that has this shortcut, and returns false if none has.
bool KeyEventNormalizer::runShortcut(QKeyCombination keys, bool isRepeat) const
{
    QMenuBar* bar = m_window.menuBar();
    for (QAction* title : bar->actions()) {
        if (QKeySequence::mnemonic(title->text()) == keys && !isRepeat) {
            bar->setActiveAction(title);
            return true;
        }
        for (QAction* action : title->menu()->actions()) {
            if (!action->isEnabled() || !action->shortcuts().contains(QKeySequence(keys)))
                continue;
            if (!isRepeat || action->autoRepeat())
                action->trigger();
            return true;
        }
    }
    return false;
}

void KeyEventNormalizer::resend(QWindow* window, const QKeyEvent& event, int key, bool isRepeat)
{
    QKeyEvent corrected(event.type(), key, event.modifiers(), event.nativeScanCode(),
                        event.nativeVirtualKey(), event.nativeModifiers(), event.text(), isRepeat);
    const QScopedValueRollback resending(m_isResending, true);
    QCoreApplication::sendEvent(window, &corrected);
}

} // namespace baibian
