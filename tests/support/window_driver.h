#pragma once

#include "support/sandbox.h"
#include "widgets/main_window.h"

#include <QQuickItem>

class QAccessibleInterface;

namespace baibian {

/// Drives the real window with mouse and key events.
class WindowDriver : public Sandbox {
public:
    explicit WindowDriver(const Home& home, FirstLevel firstLevel = FirstLevel::Classic);

    MainWindow& window() { return m_window; }
    void resize(int width, int height);

    /// Returns the visible item with this objectName, or null.
    QQuickItem* find(const QString& name) const;
    /// Lists all visible items, with parents before their children.
    QList<QQuickItem*> items() const;
    /// Lists the visible parts of the window as a screen reader finds them.
    QList<QAccessibleInterface*> accessibleParts() const;
    QString textOf(const QString& name) const;
    /// Returns the item's rectangle in window coordinates.
    QRect rectOf(const QQuickItem* item) const;

    void press(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    void doubleClick(QPoint point);
    void moveTo(QPoint point);
    void wheel(QPoint point, int angle);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Returns the menu item with this objectName. A command's item is named by its id.
    QAction* action(const QString& name) const;

private:
    MainWindow m_window;
};

} // namespace baibian
