#include "files/chips/bundled_packs.h"
#include "paint/chips/worksheet/worksheet.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::chips {

namespace {

constexpr qreal pixelsPerMillimetre = 4;

std::vector<WorksheetLevelSource> firstLevelsOf(const QString& packId, int count)
{
    const auto pack =
        std::make_shared<const PlayablePack>(packId, BundledPack::find(packId)->read());
    std::vector<WorksheetLevelSource> choices;
    choices.reserve(count);
    for (int level = 0; level < count; ++level)
        choices.push_back({pack->pack.levels[level], {pack, level}});
    return choices;
}

SharedSheets sheetsOf(const std::vector<WorksheetLevelSource>& choices, int count = 1)
{
    return std::make_shared<const WorksheetSheets>(prepareSheets(choices, count, {}));
}

QImage render(const Worksheet& worksheet, int page)
{
    QImage image((worksheet.paperSize() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    worksheet.drawPage(painter, page);
    return image;
}

/// Returns the bounds, in millimetres, of every connected patch of ink.
QList<QRectF> patchesOn(QImage image)
{
    const auto takeInk = [&](QPoint point) {
        if (!image.valid(point) || qGray(image.pixel(point)) > 200)
            return false;
        image.setPixel(point, qRgb(255, 255, 255));
        return true;
    };
    QList<QRectF> patches;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QPoint start(pixel % image.width(), pixel / image.width());
        if (!takeInk(start))
            continue;
        QPolygon patch{start};
        for (qsizetype next = 0; next < patch.size(); ++next) {
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                if (const QPoint point = patch[next] + QPoint(neighbour % 3 - 1, neighbour / 3 - 1);
                    takeInk(point))
                    patch.append(point);
            }
        }
        const QRectF bounds = patch.boundingRect();
        patches.emplace_back(bounds.topLeft() / pixelsPerMillimetre,
                             bounds.size() / pixelsPerMillimetre);
    }
    std::ranges::sort(patches, std::greater(),
                      [](const QRectF& patch) { return patch.width() * patch.height(); });
    return patches;
}

/// Allows for the width of an outline.
bool isAbout(qreal measured, qreal millimetres)
{
    return std::abs(measured - millimetres) < 1.2;
}

} // namespace

class TestWorksheet : public QObject {
    Q_OBJECT

    using Answers = WorksheetOptions::Answers;

private slots:
    void oneLevelSharesItsPageWithChipsAtItsScale()
    {
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            const Worksheet worksheet(sheetsOf(firstLevelsOf("classic", 1)),
                                      {.paper = QPageSize(paper), .answers = Answers::None});
            QCOMPARE(worksheet.pageCount(), 1);
            const QList<QRectF> patches = patchesOn(render(worksheet, 0));
            const qreal cell = (patches.first().width() - 0.5) / 6;
            QVERIFY(cell >= 15);
            const auto chips = std::ranges::count_if(patches.mid(1), [&](const QRectF& patch) {
                return patch.height() > cell / 2 && isAbout(std::remainder(patch.width(), cell), 0)
                       && isAbout(std::remainder(patch.height(), cell), 0);
            });
            QCOMPARE(chips, 8);
            const auto isRuler = [](const QRectF& patch) {
                return isAbout(patch.width(), 100) && patch.height() < 4;
            };
            QCOMPARE(std::ranges::count_if(patches, isRuler), 1);
        }
    }

    void aTangramIsCutFromATenCentimetreSquareThatFillsItsFigures()
    {
        // The sides of this triangle are as long as the square's diagonal.
        const Worksheet worksheet(sheetsOf({{{{}, 0, tangramOf({{{0, 0}, {4, 4}, {0, 4}}})}}}),
                                  {.answers = Answers::None});
        QList<QRectF> patches;
        for (int page = 0; page < worksheet.pageCount(); ++page)
            patches << patchesOn(render(worksheet, page));
        for (const qreal side : {100.0, 141.4}) {
            QCOMPARE(std::ranges::count_if(patches,
                                           [&](const QRectF& patch) {
                                               return isAbout(patch.width(), side)
                                                      && isAbout(patch.height(), side);
                                           }),
                     1);
        }
    }

    void nothingOverlapsOrLeavesThePrintableArea()
    {
        std::vector<WorksheetLevelSource> choices;
        for (const QString pack : {"first-steps", "classic", "tangram", "logic", "pentominoes"})
            std::ranges::copy(firstLevelsOf(pack, 3), std::back_inserter(choices));
        const SharedSheets sheets = sheetsOf(choices);
        for (const int perPage : {0, 1, 2, 4, 6}) {
            const Worksheet worksheet(
                sheets,
                {.title = QString(200, 'W'), .perPage = perPage, .hasTaskCards = perPage > 2});
            for (int page = 0; page < worksheet.pageCount(); ++page) {
                const auto& blocks = worksheet.pages()[page].blocks;
                for (const auto& [place, block] : blocks)
                    QCOMPARE(std::ranges::count_if(
                                 blocks,
                                 [&](const auto& other) { return other.first.intersects(place); }),
                             1);

                QImage image = render(worksheet, page);
                QVERIFY(image.allGray());
                QPainter(&image).fillRect(
                    image.rect() - (QMargins() + qRound(10 * pixelsPerMillimetre)), Qt::white);
                QImage blank = image;
                blank.fill(Qt::white);
                QCOMPARE(image, blank);
            }
        }
    }

    void aPageHoldsTheChosenNumberOfPuzzles()
    {
        const SharedSheets sheets = sheetsOf(firstLevelsOf("classic", 12));
        for (const int perPage : {1, 2, 4, 6}) {
            const Worksheet worksheet(sheets, {.perPage = perPage, .isColored = true});
            QCOMPARE(std::ranges::count(worksheet.pages(), WorksheetPage::Kind::Puzzles,
                                        &WorksheetPage::kind),
                     12 / perPage);
            QVERIFY(!render(worksheet, worksheet.pageCount() - 1).allGray());
        }
    }

    void neighboursGetOtherLevelsAndLogicLevelsGetSteps()
    {
        const SharedSheets sheets = sheetsOf(firstLevelsOf("logic", 4), 3);
        QSet<QString> keys;
        for (const auto& levels : *sheets) {
            for (const WorksheetLevel& level : levels) {
                keys.insert(keyOf(level.puzzle()));
                QCOMPARE(std::ssize(level.steps), level.puzzle().chipCount());
            }
        }
        QCOMPARE(keys.size(), 12);
    }
};

const TestRegistration<TestWorksheet> worksheetTest;

} // namespace baibian::chips

#include "tst_worksheet.moc"
