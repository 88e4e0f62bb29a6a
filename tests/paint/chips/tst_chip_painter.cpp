#include "engine/core/random.h"
#include "files/chips/bundled_packs.h"
#include "paint/chips/chip_painter.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::chips {

class TestChipPainter : public QObject {
    Q_OBJECT

private slots:
    void nothingIsDrawnOutsideThePaintedArea()
    {
        Random random(1);
        for (const char* pack : {"tangram", "pentominoes"}) {
            const Puzzle puzzle = *BundledPack::find(pack)->read().levels.front().puzzle;
            for (int round = 0; round < 100; ++round) {
                const ChipPainter art(puzzle.chip(round % puzzle.chipCount()));
                const ChipAppearance look{.color = Qt::red,
                                          .cellSize = 4.0 + random.below(57),
                                          .degrees = 1.0 * random.below(360),
                                          .flip = random.below(9) / 4.0 - 1,
                                          .lift = random.below(3) / 2.0,
                                          .halo = Qt::blue,
                                          .haloIsDashed = random.below(2) == 0};
                const int reach = qCeil((art.radius() + 2) * look.cellSize);
                QImage blank(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
                blank.fill(Qt::transparent);
                QImage image = blank.copy();
                QPainter painter(&image);
                painter.translate(reach, reach);
                art.draw(painter, look);
                if (look.lift == 0)
                    art.drawGhost(painter, look);
                QVERIFY(image != blank);

                painter.setCompositionMode(QPainter::CompositionMode_Clear);
                painter.fillRect(art.paintedArea(look).toAlignedRect(), Qt::black);
                painter.end();
                QVERIFY2(image == blank, qPrintable(QString("%1, round %2").arg(pack).arg(round)));
            }
        }
    }
};

const TestRegistration<TestChipPainter> chipPainterTest;

} // namespace baibian::chips

#include "tst_chip_painter.moc"
