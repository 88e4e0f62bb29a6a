#include "paint/core/icons.h"

#include <QFile>
#include <QSvgRenderer>

namespace baibian {

void drawIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon %s", qPrintable(name));
        return;
    }
    QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1()))
        .render(&painter, area);
}

QIcon renderedIcon(const QString& name, const QColor& color)
{
    // The SVG is rendered here, because QIcon would load every image plugin to read it.
    QIcon icon;
    for (const int size : {32, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawIcon(painter, name, pixmap.rect(), color);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace baibian
