#include "paint/sliding/bundled_pictures.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QWindow>

namespace baibian::sliding {

QList<BundledPicture> BundledPicture::all()
{
    return {{"balloons", QCoreApplication::translate("Pictures", "Balloons")},
            {"harbour", QCoreApplication::translate("Pictures", "Harbour")},
            {"lanterns", QCoreApplication::translate("Pictures", "Lantern night")},
            {"koi", QCoreApplication::translate("Pictures", "Koi pond")},
            {"reef", QCoreApplication::translate("Pictures", "Coral reef")}};
}

int BundledPicture::sideFor(QSize tiles)
{
    constexpr int shortestSide = 640;
    constexpr int longestSide = 1500;
    constexpr int step = 160;
    constexpr qreal boardShareOfWindow = 0.8;
    int side = shortestSide;
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        const QSize room = window->size() * (boardShareOfWindow * window->devicePixelRatio());
        const QSize board = tiles.scaled(room, Qt::KeepAspectRatio);
        side = std::max({side, board.width(), board.height()});
    }
    return std::min((side + step - 1) / step * step, longestSide);
}

QImage BundledPicture::render(const QString& id, int side)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QSvgRenderer(":/pictures/" + id + ".svg").render(&painter);
    painter.end();
    return image;
}

} // namespace baibian::sliding
