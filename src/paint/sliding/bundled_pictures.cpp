#include "paint/sliding/bundled_pictures.h"

#include <QCoreApplication>
#include <QPainter>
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
