#include "paint/sliding/bundled_pictures.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QThreadPool>
#include <QWindow>

#include <future>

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
    const auto draw = std::make_shared<std::packaged_task<QImage()>>([id, side] {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        QSvgRenderer(":/pictures/" + id + ".svg").render(&painter);
        painter.end();
        return image;
    });
    std::future<QImage> drawn = draw->get_future();

    // Outside the global thread pool, Qt 6.4 splits even small shapes among the pool's threads,
    // which takes 40% longer. The pool gets one more thread meanwhile, so that nothing else waits.
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->releaseThread();
    pool->start([draw] { (*draw)(); });
    drawn.wait();
    pool->reserveThread();
    return drawn.get();
}

} // namespace baibian::sliding
