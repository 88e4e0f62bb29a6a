#include "readme_animation.h"

#include "support/chips_examples.h"
#include "support/chips_player.h"

#include <QDeadlineTimer>
#include <QEasingCurve>
#include <QPainter>
#include <QTest>

namespace baibian {
namespace {

/// Moves the mouse in the window, and keeps a picture of each step with the pointer drawn in.
class ScreenRecorder {
public:
    ScreenRecorder(WindowDriver& app, QPoint pointer) : m_app(app), m_pointer(pointer) {}

    void wait(int frames)
    {
        constexpr int frameMs = 50;
        for (int frame = 0; frame < frames; ++frame) {
            const QDeadlineTimer next(frameMs);
            m_frames << m_app.window().grab().toImage();
            drawPointer(m_frames.last());
            QTest::qWait(static_cast<int>(next.remainingTime()));
        }
    }

    void moveTo(QPoint goal, int frames)
    {
        const QPoint start = m_pointer;
        const QEasingCurve easing(QEasingCurve::InOutQuad);
        for (int frame = 1; frame <= frames; ++frame) {
            m_pointer = start + (goal - start) * easing.valueForProgress(qreal(frame) / frames);
            m_app.moveTo(m_pointer);
            wait(1);
        }
    }

    QPoint pointer() const { return m_pointer; }

    void save(const QString& folder) const
    {
        for (int frame = 0; frame < m_frames.size(); ++frame) {
            const QString path = QString("%1/%2.ppm").arg(folder).arg(frame, 4, 10, QChar('0'));
            if (!m_frames[frame].save(path))
                qFatal("%s could not be written", qPrintable(path));
        }
    }

private:
    void drawPointer(QImage& frame) const
    {
        const QPolygonF arrow{{0, 0}, {0, 22}, {5, 17}, {9, 26}, {13, 24}, {9, 16}, {16, 16}};
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(Qt::black);
        painter.drawPolygon(arrow.translated(m_pointer));
    }

    WindowDriver& m_app;
    QPoint m_pointer;
    QList<QImage> m_frames;
};

// Turns a chip by a quarter with two right-clicks, and drags it to its place.
void recordTurnAndDrag(chips::Player& app, ScreenRecorder& recorder)
{
    const std::vector<chips::Move> line = chips::adviceFor(app.position()).line;
    const auto move = std::ranges::find_if(line, [](const chips::Move& each) {
        return !each.pose.mirrored && each.pose.angle == chips::quarterTurn;
    });
    if (move == line.end())
        qFatal("The animation needs a level with a chip that is turned by a quarter");

    recorder.moveTo(app.pixelOn(move->chip), 12);
    app.press(Qt::LeftButton, recorder.pointer());
    const QPoint from = recorder.pointer();
    const QPoint to =
        from + app.pixelOf(move->pose.centre) - app.pixelOf(app.pose(move->chip).centre);
    recorder.moveTo((from + to) / 2, 10);
    for (int turn = 0; turn < 2; ++turn) {
        app.click(Qt::RightButton, recorder.pointer());
        recorder.wait(8);
    }
    recorder.moveTo(to, 10);
    app.release(Qt::LeftButton, to);
    recorder.wait(10);
}

void recordHints(chips::Player& app, ScreenRecorder& recorder)
{
    recorder.moveTo(app.rectOf(app.find("hint")).center(), 12);
    for (const int framesToRead : {40, 50, 30}) {
        app.click(Qt::LeftButton, recorder.pointer());
        recorder.wait(framesToRead);
    }
}

} // namespace

void saveAnimationFrames(const QString& folder)
{
    const Home home;
    chips::Player app(home);
    app.resize(1000, 660);
    app.goTo("logic", 2);
    app.game().demo()->stop();
    QTest::qWait(1200); // This lets the chips settle.

    ScreenRecorder recorder(app, {300, 520});
    recorder.wait(10);
    recordTurnAndDrag(app, recorder);
    recordHints(app, recorder);
    recorder.save(folder);
}

} // namespace baibian
