#pragma once

#include "support/sandbox.h"
#include "widgets/main_window.h"

#include <QQuickItem>

class QAccessibleInterface;

namespace baibian {

/// The real window, worked through mouse and key events.
class WindowDriver : public Sandbox {
public:
    explicit WindowDriver(const Home& home);

    MainWindow& window() { return m_window; }
    void resize(int width, int height);

    /// A visible item by its objectName, or null.
    QQuickItem* find(const QString& name) const;
    /// All that are visible, parents first.
    QList<QQuickItem*> items() const;
    /// All that a screen reader would find in sight.
    QList<QAccessibleInterface*> accessibleParts() const;
    QString textOf(const QString& name) const;
    /// Where an item lies in the window.
    QRect rectOf(const QQuickItem* item) const;

    void press(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    void doubleClick(QPoint point);
    void moveTo(QPoint point);
    void wheel(QPoint point, int angle);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Returns the action with this text, mnemonics aside.
    QAction* action(const QString& text) const;

private:
    MainWindow m_window;
};

} // namespace baibian
