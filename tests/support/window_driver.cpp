#include "support/window_driver.h"

#include <QAccessible>
#include <QMenu>
#include <QQuickWidget>

namespace baibian {
namespace {

// Delegates are not QObject children of their view, so findChild() misses them.
void listBelow(QQuickItem* item, QList<QQuickItem*>& items)
{
    if (!item->isVisible())
        return;
    items.append(item);
    const QList<QQuickItem*> children = item->childItems();
    for (QQuickItem* child : children)
        listBelow(child, items);
}

QList<QAccessibleInterface*> partsOf(QAccessibleInterface* whole)
{
    QList<QAccessibleInterface*> parts;
    for (int index = 0; index < whole->childCount(); ++index) {
        if (QAccessibleInterface* part = whole->child(index); part->state().invisible == 0)
            parts << part << partsOf(part);
    }
    return parts;
}

} // namespace

WindowDriver::WindowDriver(const Home& home, FirstLevel firstLevel)
    : Sandbox(home, firstLevel), m_window(controller())
{
    m_window.show();
    m_window.activateWindow();
    await([this] { return m_window.isActiveWindow() && m_window.centralWidget() != nullptr; });
    resize(1280, 800);
}

void WindowDriver::resize(int width, int height)
{
    m_window.resize(width, height);
    await([&] { return m_window.view()->rootObject()->width() == width; });
    // Layouts place their items only when a frame is rendered.
    m_window.view()->grabFramebuffer();
}

QQuickItem* WindowDriver::find(const QString& name) const
{
    const QList<QQuickItem*> all = items();
    return all.value(std::ranges::find(all, name, &QObject::objectName) - all.begin());
}

QList<QQuickItem*> WindowDriver::items() const
{
    QList<QQuickItem*> all;
    listBelow(m_window.view()->quickWindow()->contentItem(), all);
    return all;
}

QList<QAccessibleInterface*> WindowDriver::accessibleParts() const
{
    return partsOf(QAccessible::queryAccessibleInterface(m_window.view()));
}

QString WindowDriver::textOf(const QString& name) const
{
    const QQuickItem* item = find(name);
    return item != nullptr ? item->property("text").toString() : QString();
}

QRect WindowDriver::rectOf(const QQuickItem* item) const
{
    return item->mapRectToScene(item->boundingRect()).toRect().translated(m_window.view()->pos());
}

void WindowDriver::press(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(m_window.windowHandle(), button, modifiers, point);
}

void WindowDriver::release(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(m_window.windowHandle(), button, modifiers, point);
}

void WindowDriver::click(Qt::MouseButton button, QPoint point, Qt::KeyboardModifiers modifiers)
{
    press(button, point, modifiers);
    release(button, point, modifiers);
}

void WindowDriver::click(const QString& name)
{
    m_window.view()->grabFramebuffer();
    const QQuickItem* item = find(name);
    QVERIFY2(item != nullptr, qPrintable(name));
    click(Qt::LeftButton, rectOf(item).center());
}

void WindowDriver::doubleClick(QPoint point)
{
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
}

void WindowDriver::moveTo(QPoint point)
{
    QTest::mouseMove(m_window.windowHandle(), point);
}

void WindowDriver::wheel(QPoint point, int angle)
{
    QWheelEvent event(point, m_window.mapToGlobal(point), {}, {0, angle}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(m_window.windowHandle(), &event);
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

QAction* WindowDriver::action(const QString& name) const
{
    const QList<QMenu*> menus = m_window.findChildren<QMenu*>();
    for (const QMenu* menu : menus) {
        const QList<QAction*> actions = menu->actions();
        for (QAction* action : actions) {
            if (action->objectName() == name)
                return action;
        }
    }
    qFatal("No action is called %s", qPrintable(name));
}

} // namespace baibian
