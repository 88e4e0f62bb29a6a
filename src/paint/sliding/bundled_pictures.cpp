#include "paint/sliding/bundled_pictures.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QSvgRenderer>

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
    constexpr int shortestSide = 800;
    constexpr int longestSide = 1500;
    int side = shortestSide;
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QSize board =
            tiles.scaled(screen->size() * screen->devicePixelRatio(), Qt::KeepAspectRatio);
        side = std::max({side, board.width(), board.height()});
    }
    return std::min(side, longestSide);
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
