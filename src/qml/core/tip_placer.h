#pragma once

#include <QQuickItem>

namespace baibian {

/// Finds room for a tooltip.
class TipPlacer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Returns the nearest position, relative to `owner`, at which a tip of this size lies inside
    /// the window and covers no button or text field.
    Q_INVOKABLE QPointF placeBeside(QQuickItem* owner, QSizeF tip) const;
};

} // namespace baibian
