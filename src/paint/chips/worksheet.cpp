#include "paint/chips/worksheet.h"

#include "files/chips/pack.h"
#include "paint/chips/pdf_page_layout.h"
#include "paint/chips/print_painter.h"

#include <QCoreApplication>
#include <QLocale>

#include <map>
#include <set>

namespace baibian::chips {
namespace {

struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
};

QString titleOf(const WorksheetLevel& level)
{
    return level.name.isEmpty() ? nameOrNumber({}, level.number)
                                : QString::number(level.number) + ". " + level.name;
}

QSizeF sizeAt(const Box& box, qreal unit)
{
    return QSizeF(box.width(), box.height()) * unit;
}

qreal unitToFit(const Box& box, QSizeF room)
{
    return std::min(room.width() / box.width(), room.height() / box.height());
}

// Chooses one scale for all grids and one for all tangrams, so that chips cut out once fit every
// board.
class PrintScales {
public:
    PrintScales(const std::vector<WorksheetLevel>& levels, QSizeF room)
    {
        for (const WorksheetLevel& level : levels) {
            qreal& unit = level.puzzle.isTangram() ? m_tangram : m_grid;
            unit = std::min(unit, unitToFit(level.puzzle.bounds(), room));
            for (const Chip& chip : level.puzzle.chipSet().chips())
                unit = std::min(unit, unitToFit(boundsOf(chip.outline), room));
        }
    }

    qreal of(const Puzzle& puzzle) const { return puzzle.isTangram() ? m_tangram : m_grid; }

private:
    qreal m_grid = 12;
    qreal m_tangram = 20;
};

// Lists the chips to print: of each shape, as many as any one level needs. Twenty pentomino levels
// therefore share twelve chips.
std::vector<std::pair<const Chip*, const Puzzle*>>
chipsToCutOut(const std::vector<WorksheetLevel>& levels)
{
    std::vector<std::pair<const Chip*, const Puzzle*>> chips;
    std::map<std::pair<Shape, int>, int> printed;
    std::set<const ChipSet*> seen;
    for (const WorksheetLevel& level : levels) {
        const Puzzle& puzzle = level.puzzle;
        if (!seen.insert(&puzzle.chipSet()).second)
            continue;
        std::map<std::pair<Shape, int>, int> needed;
        for (const Chip& chip : puzzle.chipSet().chips()) {
            const auto form = puzzle.isTangram() ? std::pair(Shape(), chip.kind)
                                                 : std::pair(chip.shape.canonical(), 0);
            if (++needed[form] > printed[form]) {
                ++printed[form];
                chips.emplace_back(&chip, &puzzle);
            }
        }
    }
    return chips;
}

// Lays out one puzzle. With `listsChips`, small pictures under the board show which chips it needs.
PdfPageLayout::Block cardOf(const WorksheetLevel& level, qreal unit, bool listsChips)
{
    constexpr qreal space = 2.5;
    const Puzzle& puzzle = level.puzzle;
    const qreal smallUnit = puzzle.isTangram() ? 4 : 2.2;
    QSizeF size = sizeAt(puzzle.bounds(), unit);
    std::vector<QPointF> places;
    QPointF next(0, size.height() + space);
    for (const Chip& chip : listsChips ? puzzle.chipSet().chips() : std::vector<Chip>()) {
        const QSizeF small = sizeAt(boundsOf(chip.outline), smallUnit);
        if (next.x() > 0 && next.x() + small.width() > size.width())
            next = {0, size.height() + space};
        places.push_back(next);
        size = size.expandedTo({next.x() + small.width(), next.y() + small.height()});
        next.rx() += small.width() + space;
    }
    return {size, titleOf(level), [&puzzle, unit, smallUnit, places](QPainter& painter) {
                printPuzzle(painter, puzzle, unit);
                for (int chip = 0; chip < std::ssize(places); ++chip) {
                    painter.save();
                    painter.translate(places[chip]);
                    printChip(painter, puzzle.chip(chip), smallUnit);
                    painter.restore();
                }
            }};
}

} // namespace

QPageSize::PageSizeId localPaper()
{
    const QLocale::Territory territory = QLocale::system().territory();
    const QList usersOfLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                              QLocale::Philippines};
    return usersOfLetter.contains(territory) ? QPageSize::Letter : QPageSize::A4;
}

bool printWorksheet(QIODevice& device, const QPageSize& paper, const QString& title,
                    const std::vector<WorksheetLevel>& levels, SearchBudget& budget)
{
    constexpr qreal roomForChipList = 50;
    PdfPageLayout pages(device, paper, title);
    const PrintScales scales(levels, pages.room() - QSizeF(0, roomForChipList));
    const auto chips = chipsToCutOut(levels);
    const auto gridChips =
        std::ranges::count_if(chips, [](const auto& chip) { return !chip.second->isTangram(); });

    pages.beginSection(
        Worksheet::tr("Puzzles"),
        gridChips == 0
            ? Worksheet::tr("Cover each figure with its chips. They may be turned and flipped.")
            : Worksheet::tr("Fill each shape with the chips. They may be turned and "
                            "flipped, and grey cells are already taken."));
    for (const WorksheetLevel& level : levels) {
        const auto fullChipCount =
            level.puzzle.isTangram() ? level.puzzle.fullSet()->size() : gridChips;
        if (budget.check())
            pages.add(
                cardOf(level, scales.of(level.puzzle), level.puzzle.chipCount() < fullChipCount));
    }

    pages.beginSection(
        Worksheet::tr("Chips"),
        Worksheet::tr(
            "Cut along the black lines. Print all pages at the same size, so that the chips fit."));
    for (const auto& [chip, puzzle] : chips) {
        const qreal unit = scales.of(*puzzle);
        pages.add({sizeAt(boundsOf(chip->outline), unit),
                   {},
                   [&shown = *chip, unit](QPainter& painter) { printChip(painter, shown, unit); }});
    }

    pages.beginSection(
        Worksheet::tr("Answers"),
        Worksheet::tr(
            "One answer for each puzzle. Many have others, and any exact filling is right."));
    for (const WorksheetLevel& level : levels) {
        const qreal unit = std::max(3.5, unitToFit(level.puzzle.bounds(), {40, 40}));
        if (const auto& solution = level.solution; solution && budget.check()) {
            pages.add({sizeAt(level.puzzle.bounds(), unit), titleOf(level),
                       [&puzzle = level.puzzle, &placedChips = *solution, unit](QPainter& painter) {
                           printAnswer(painter, puzzle, placedChips, unit);
                       }});
        }
    }
    return pages.finish() && !budget.isSpent();
}

} // namespace baibian::chips
