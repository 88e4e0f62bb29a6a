#include "paint/chips/worksheet/worksheet_layout.h"

#include "paint/chips/qt_geometry.h"

#include <map>
#include <ranges>
#include <set>

// A page is divided into slots, one for each puzzle. A slot that is large enough also holds the
// puzzle's own chips. Otherwise the sheet has one pool of chips for all its puzzles, which goes
// into the room that the puzzles leave, or else onto a page of its own. Several sizes of cells are
// tried, and the largest that needs the fewest pages wins.

namespace baibian::chips {
namespace {

constexpr qreal slotGap = 7;
constexpr qreal partGap = 3;
/// Cells are made no smaller than this to save a page, since small chips are hard to cut and hold.
constexpr qreal minCellToSaveAPage = 11;

struct LayoutText {
    Q_DECLARE_TR_FUNCTIONS(LayoutText)
};

// Lists the grid chips to print: of each shape, as many as any one level needs. Twenty pentomino
// levels therefore share twelve chips.
std::vector<ChipInSet> poolOfChips(const std::vector<WorksheetLevel>& levels)
{
    std::vector<ChipInSet> pool;
    std::map<Shape, int> pooled;
    for (const WorksheetLevel& level : levels) {
        std::map<Shape, int> needed;
        for (const ChipInSet& chip :
             level.puzzle().isTangram() ? std::vector<ChipInSet>() : chipsOf(level.puzzle())) {
            const Shape shape = chip.first->shape.canonical();
            if (++needed[shape] > pooled[shape]) {
                ++pooled[shape];
                pool.push_back(chip);
            }
        }
    }
    return pool;
}

// Adds the rows under what the last page already has, and begins new pages as they are needed.
void flowRows(WorksheetPages& pages, const std::vector<PrintBlock>& rows, QSizeF room, qreal gap,
              bool isCentred)
{
    for (const PrintBlock& row : rows) {
        qreal top = pages.back().blocks.empty() ? 0 : pages.back().bottom() + gap;
        if (top > 0 && top + row.size.height() > room.height()) {
            pages.push_back({pages.back().kind, pages.back().sheet});
            top = 0;
        }
        const qreal left = isCentred ? (room.width() - row.size.width()) / 2 : 0;
        pages.back().blocks.emplace_back(QRectF({left, top}, row.size), row);
    }
}

// Shares the room that is left at the foot of a page among the gaps above its rows.
void spreadRows(WorksheetPage& page, qreal height)
{
    constexpr qreal mostPerGap = 16;
    std::set<qreal> tops;
    for (const auto& [place, block] : page.blocks)
        tops.insert(place.top());
    if (page.kind != WorksheetPage::Kind::Puzzles || tops.empty())
        return;
    const qreal extra =
        std::clamp((height - page.bottom()) / static_cast<qreal>(tops.size() + 1), 0.0, mostPerGap);
    for (auto& [place, block] : page.blocks)
        place.translate(
            0,
            extra * static_cast<qreal>(std::distance(tops.begin(), tops.upper_bound(place.top()))));
}

// Lays out the sheets for one number of puzzles on a page.
class PuzzleLayout {
public:
    PuzzleLayout(const WorksheetSheets& sheets, const WorksheetOptions& options, QSizeF room,
                 int perPage)
        : m_sheets(sheets),
          m_options(options),
          m_room(room),
          m_perPage(perPage),
          m_columns(perPage > 2 ? 2 : 1)
    {
        const int rows = perPage / m_columns;
        m_slot = {(room.width() - (m_columns - 1) * slotGap) / m_columns,
                  (room.height() - (rows - 1) * slotGap) / rows};
        m_cellSize = perPage <= 2 ? 20 : 15;
        for (const auto& levels : sheets) {
            m_pools.push_back(poolOfChips(levels));
            for (const WorksheetLevel& level : levels) {
                m_headings.emplace(
                    &level, WorksheetBlocks::heading(level, instructionOf(level), m_slot.width()));
                shrinkToFit(level, std::ssize(m_pools.back()));
            }
        }
        // Whole half millimetres are easy to check with a ruler.
        m_cellSize = std::max(0.5, std::floor(2 * m_cellSize) / 2);
    }

    qreal largestCell() const { return m_cellSize; }

    WorksheetPages bestPages() const
    {
        for (qreal cell = m_cellSize;
             m_perPage <= 2 && cell >= std::min(m_cellSize, minCellToSaveAPage); cell -= 1) {
            if (haveRoomForOwnChips(cell))
                return pagesWith(cell, true);
        }
        WorksheetPages best = pagesWith(m_cellSize, false);
        const auto hasChipsPage = [&] {
            return std::ranges::count(best, WorksheetPage::Kind::Chips, &WorksheetPage::kind) > 0;
        };
        for (qreal cell = m_cellSize - 0.5; cell >= minCellToSaveAPage && hasChipsPage();
             cell -= 0.5) {
            if (WorksheetPages pages = pagesWith(cell, false); pages.size() < best.size())
                best = std::move(pages);
        }
        return best;
    }

private:
    QString instructionOf(const WorksheetLevel& level) const
    {
        if (!m_options.hasInstructions)
            return {};
        if (!level.level.details.instruction.isEmpty())
            return level.level.details.instruction.text();
        return level.puzzle().isTangram()
                   ? LayoutText::tr("Make this shape with the chips.")
                   : LayoutText::tr("Cover every empty cell with the chips.");
    }

    // Returns small pictures of the level's chips, if it needs only some of those that are cut out.
    PrintBlock chipListOf(const WorksheetLevel& level, std::ptrdiff_t poolSize) const
    {
        const Puzzle& puzzle = level.puzzle();
        if (puzzle.chipCount() >= (puzzle.isTangram() ? puzzle.fullSet()->size() : poolSize))
            return {};
        return WorksheetBlocks::chipList(puzzle, m_options.isColored, m_slot.width());
    }

    void shrinkToFit(const WorksheetLevel& level, std::ptrdiff_t poolSize)
    {
        const QSizeF cells = toRectF(level.puzzle().bounds()).size();
        const qreal height = m_slot.height() - m_headings.at(&level).size.height()
                             - chipListOf(level, poolSize).size.height() - 2 * partGap;
        qreal& unit = level.puzzle().isTangram() ? m_taskCardScale : m_cellSize;
        unit = std::max(0.5,
                        std::min({unit, m_slot.width() / cells.width(), height / cells.height()}));
    }

    // Returns the grid with its own chips under or beside it, if they fit into a slot.
    std::optional<PrintBlock> cardWithChips(const WorksheetLevel& level, qreal cell) const
    {
        const PrintPainter style{cell, m_options.isColored};
        const PrintBlock board = WorksheetBlocks::puzzle(level, style);
        const auto chipsIn = [&](qreal width) {
            return WorksheetBlocks::cutHereLine(width).above(
                stackOf(WorksheetBlocks::chipRows(chipsOf(level.puzzle()), style, width), partGap),
                partGap);
        };
        const qreal widthBeside =
            std::max(2 * slotGap, m_slot.width() - board.size.width() - slotGap);
        for (const PrintBlock& body : {board.above(chipsIn(m_slot.width()), slotGap),
                                       board.beside(chipsIn(widthBeside), slotGap)}) {
            if (PrintBlock card = m_headings.at(&level).above(body, partGap); card.fits(m_slot))
                return card;
        }
        return std::nullopt;
    }

    bool haveRoomForOwnChips(qreal cell) const
    {
        return std::ranges::all_of(m_headings, [&](const auto& entry) {
            return entry.first->puzzle().isTangram() || cardWithChips(*entry.first, cell);
        });
    }

    // Returns a figure at the scale of the chips. It may need a whole page, or be turned to fit.
    PrintBlock fullSizeCard(const WorksheetLevel& level) const
    {
        const PrintBlock figure =
            WorksheetBlocks::puzzle(level, {PrintPainter::tangramUnit(), m_options.isColored});
        const PrintBlock list = chipListOf(level, 0);
        const auto stackCard = [&](const PrintBlock& heading, const PrintBlock& picture) {
            return stackOf({heading, picture, list}, partGap);
        };
        if (PrintBlock card = stackCard(m_headings.at(&level), figure); card.fits(m_slot))
            return card;
        const PrintBlock heading =
            WorksheetBlocks::heading(level, instructionOf(level), m_room.width());
        for (const PrintBlock& picture : {figure, figure.turned()}) {
            if (PrintBlock card = stackCard(heading, picture); card.fits(m_room))
                return card;
        }
        const QString note =
            LayoutText::tr("This figure is larger than the page. Build it on the table.");
        return stackCard(
            WorksheetBlocks::heading(level, note, m_slot.width()),
            WorksheetBlocks::puzzle(level, {0.9 * m_taskCardScale, m_options.isColored}));
    }

    PrintBlock cardOf(const WorksheetLevel& level, int sheet, qreal cell, bool hasOwnChips) const
    {
        const bool isTangram = level.puzzle().isTangram();
        if (isTangram && !m_options.hasTaskCards)
            return fullSizeCard(level);
        if (const auto card = hasOwnChips && !isTangram ? cardWithChips(level, cell) : std::nullopt)
            return *card;
        const PrintBlock card = m_headings.at(&level).above(
            WorksheetBlocks::puzzle(level,
                                    {isTangram ? m_taskCardScale : cell, m_options.isColored}),
            partGap);
        const PrintBlock list = chipListOf(level, std::ssize(m_pools[sheet]));
        return list.size.isEmpty() ? card : card.above(list, partGap);
    }

    WorksheetPages pagesWith(qreal cell, bool hasOwnChips) const
    {
        WorksheetPages all;
        for (int sheet = 0; sheet < std::ssize(m_sheets); ++sheet) {
            WorksheetPages pages;
            std::size_t openPage = 0;
            int usedSlots = m_perPage;
            for (const WorksheetLevel& level : m_sheets[sheet]) {
                const PrintBlock card = cardOf(level, sheet, cell, hasOwnChips);
                // A figure that needs a whole page gets one, and the next puzzles fill the page
                // before it.
                if (!card.fits(m_slot)) {
                    pages.push_back({WorksheetPage::Kind::Puzzles, sheet});
                    place(pages.back(), QRectF({}, m_room), card);
                    continue;
                }
                if (usedSlots >= m_perPage) {
                    openPage = pages.size();
                    pages.push_back({WorksheetPage::Kind::Puzzles, sheet});
                    usedSlots = 0;
                }
                place(pages[openPage], freeSlotOf(pages[openPage]), card);
                ++usedSlots;
            }
            const auto chipRows = [&](qreal width) {
                return WorksheetBlocks::chipRows(m_pools[sheet], {cell, m_options.isColored},
                                                 width);
            };
            if (!hasOwnChips && !m_pools[sheet].empty())
                addCutOuts(pages, chipRows);
            if (std::ranges::any_of(m_sheets[sheet], [](const WorksheetLevel& level) {
                    return level.puzzle().isTangram();
                }))
                addCutOuts(pages, [&](qreal) {
                    return std::vector{WorksheetBlocks::tangramSquare(m_options.isColored)};
                });
            for (WorksheetPage& page : pages) {
                spreadRows(page, m_room.height());
                page.cellSize = m_pools[sheet].empty() ? 0 : cell;
            }
            std::ranges::move(pages, std::back_inserter(all));
        }
        return all;
    }

    // Returns the room beside the last block if that is alone in the left column, and otherwise the
    // room of the next row's first slot.
    QRectF freeSlotOf(const WorksheetPage& page) const
    {
        if (page.blocks.empty())
            return {{}, m_slot};
        const QRectF last = page.blocks.back().first;
        const qreal right = m_slot.width() + slotGap;
        const bool hasRoomBeside = m_columns == 2 && last.right() < right;
        const QPointF corner =
            hasRoomBeside ? QPointF(right, last.top()) : QPointF(0, page.bottom() + slotGap);
        return {corner, QSizeF(m_slot.width(), m_room.height() - corner.y())};
    }

    static void place(WorksheetPage& page, const QRectF& room, const PrintBlock& block)
    {
        page.blocks.emplace_back(
            QRectF({room.center().x() - block.size.width() / 2, room.top()}, block.size), block);
    }

    // Puts the cut-outs on the last page that has room for them, or else on new pages. `rowsIn`
    // lays them out for a given width.
    void addCutOuts(WorksheetPages& pages,
                    const std::function<std::vector<PrintBlock>(qreal)>& rowsIn) const
    {
        const auto rowsWithAdvice = [&](qreal width) {
            std::vector<PrintBlock> rows = rowsIn(width);
            rows.insert(rows.begin(), WorksheetBlocks::cutHereLine(width));
            return rows;
        };
        for (std::size_t index = pages.size(); index-- > 0;) {
            WorksheetPage& page = pages[index];
            const qreal top = page.bottom() + slotGap;
            for (const QRectF& room :
                 {QRectF(0, top, m_room.width(), m_room.height() - top), freeSlotOf(page)}) {
                if (const PrintBlock block = stackOf(rowsWithAdvice(room.width()), partGap);
                    block.fits(room.size())) {
                    place(page, room, block);
                    return;
                }
            }
        }
        pages.push_back({WorksheetPage::Kind::Chips, pages.back().sheet});
        flowRows(pages, rowsWithAdvice(m_room.width()), m_room, partGap, true);
    }

    const WorksheetSheets& m_sheets;
    const WorksheetOptions& m_options;
    QSizeF m_room;
    int m_perPage;
    int m_columns;
    QSizeF m_slot;
    qreal m_cellSize = 0;
    qreal m_taskCardScale = 20;
    std::vector<std::vector<ChipInSet>> m_pools;
    std::map<const WorksheetLevel*, PrintBlock> m_headings;
};

} // namespace

qreal WorksheetPage::bottom() const
{
    qreal lowest = 0;
    for (const auto& [place, block] : blocks)
        lowest = std::max(lowest, place.bottom());
    return lowest;
}

WorksheetPages layOutPuzzles(const WorksheetSheets& sheets, const WorksheetOptions& options,
                             QSizeF room)
{
    if (sheets.empty() || sheets.front().empty())
        return {};
    if (options.perPage > 0)
        return PuzzleLayout(sheets, options, room, options.perPage).bestPages();
    constexpr qreal minCellInAutoLayout = 9;
    for (const int perPage : {4, 2}) {
        if (std::ssize(sheets.front()) <= perPage / 2)
            continue;
        if (const PuzzleLayout layout(sheets, options, room, perPage);
            layout.largestCell() >= minCellInAutoLayout)
            return layout.bestPages();
    }
    return PuzzleLayout(sheets, options, room, 1).bestPages();
}

WorksheetPages layOutAnswers(const WorksheetSheets& sheets, bool isColored, QSizeF room)
{
    constexpr qreal gap = 4;
    WorksheetPages pages;
    for (int sheet = 0; sheet < std::ssize(sheets); ++sheet) {
        std::vector<PrintBlock> answers;
        for (const WorksheetLevel& level : sheets[sheet]) {
            if (level.solution)
                answers.push_back(WorksheetBlocks::answer(level, isColored, room.width()));
        }
        if (answers.empty())
            continue;
        pages.push_back({WorksheetPage::Kind::Answers, sheet});
        flowRows(pages, rowsOf(answers, room.width(), gap), room, gap, false);
    }
    return pages;
}

} // namespace baibian::chips
