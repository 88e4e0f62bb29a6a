#include "engine/chips/table_layout.h"

#include <algorithm>
#include <array>
#include <numeric>

// The chips are laid out in rows in two side areas, either left and right of the board or above and
// below it. Every width of the areas is tried, and the layout that shows the board largest in a
// typical window wins.

namespace baibian::chips {
namespace {

constexpr double spacing = 0.6;
constexpr double outerMargin = 0.4;
constexpr double leastHeadroom = 1.0; // This much room is kept free above and below the board.
constexpr double typicalAspect = 2.0;

struct ChipRow {
    std::vector<int> chips;
    double width = -spacing;
    double height = 0;
};

struct SideArea {
    std::vector<ChipRow> rows;
    double height = -spacing;
};

Box sizeOf(const Puzzle& puzzle, int chip)
{
    return boundsOf(puzzle.chip(chip).outline);
}

std::vector<ChipRow> fillRows(const Puzzle& puzzle, double width)
{
    std::vector<int> tallestFirst(puzzle.chipCount());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, std::greater{},
                             [&](int chip) { return sizeOf(puzzle, chip).height(); });

    std::vector<ChipRow> rows;
    for (const int chip : tallestFirst) {
        const Box size = sizeOf(puzzle, chip);
        auto row = std::ranges::find_if(rows, [&](const ChipRow& candidate) {
            return candidate.width + spacing + size.width() <= width;
        });
        if (row == rows.end())
            row = rows.emplace(rows.end());
        row->chips.push_back(chip);
        row->width += spacing + size.width();
        row->height = std::max(row->height, size.height());
    }
    return rows;
}

// Spreads the chips evenly over `room`, with half as much space at the ends as between neighbours.
void spread(const Puzzle& puzzle, const SideArea& area, const Box& room, std::vector<Pose>& homes)
{
    const double spareHeight = (room.height() - area.height) / double(area.rows.size());
    double top = room.top + spareHeight / 2;
    for (const ChipRow& row : area.rows) {
        const double spareWidth = (room.width() - row.width) / double(row.chips.size());
        double left = room.left + spareWidth / 2;
        for (const int chip : row.chips) {
            const Box size = sizeOf(puzzle, chip);
            homes[chip].centre =
                Point{left + size.width() / 2, top + row.height / 2} - size.centre();
            left += size.width() + spacing + spareWidth;
        }
        top += row.height + spacing + spareHeight;
    }
}

using Rooms = std::array<Box, 2>;

Rooms roomsBeside(const Puzzle& puzzle, double width, double height)
{
    // A tangram figure is usually narrow at its top and bottom, so it needs no extra room there.
    const Box board = puzzle.bounds().grown(boardRim);
    height =
        std::max(height, puzzle.isTangram() ? puzzle.bounds().height()
                                            : board.height() + 2 * (leastHeadroom - outerMargin));
    const double top = board.centre().y - height / 2;
    return {{{board.left - spacing - width, top, board.left - spacing, top + height},
             {board.right + spacing, top, board.right + spacing + width, top + height}}};
}

Rooms roomsAboveAndBelow(const Puzzle& puzzle, double width, double height)
{
    const Box board = puzzle.bounds().grown(boardRim);
    // The area must be wide enough for the player to put a chip down beside the board.
    width = std::max(width, board.width() + 2 * leastHeadroom);
    const double left = board.centre().x - width / 2;
    return {{{left, board.top - spacing - height, left + width, board.top - spacing},
             {left, board.bottom + spacing, left + width, board.bottom + spacing + height}}};
}

TableLayout layOutSideAreas(const Puzzle& puzzle, double widthLimit,
                            decltype(roomsBeside) roomsAround)
{
    std::array<SideArea, 2> areas;
    double width = 0;
    for (ChipRow& row : fillRows(puzzle, widthLimit)) {
        SideArea& lower = *std::ranges::min_element(areas, {}, &SideArea::height);
        width = std::max(width, row.width);
        lower.height += spacing + row.height;
        lower.rows.push_back(std::move(row));
    }

    const Rooms rooms = roomsAround(puzzle, width, std::max(areas[0].height, areas[1].height));
    TableLayout layout{
        std::vector<Pose>(puzzle.chipCount()),
        Box{rooms[0].left, rooms[0].top, rooms[1].right, rooms[1].bottom}.grown(outerMargin)};
    for (std::size_t side = 0; side < areas.size(); ++side) {
        if (!areas[side].rows.empty())
            spread(puzzle, areas[side], rooms[side], layout.homes);
    }
    return layout;
}

double extent(const TableLayout& layout)
{
    return std::max(layout.table.width() / typicalAspect, layout.table.height());
}

} // namespace

TableLayout layOut(const Puzzle& puzzle)
{
    TableLayout best = layOutSideAreas(puzzle, 1, roomsBeside);
    for (const auto roomsAround : {roomsBeside, roomsAboveAndBelow}) {
        for (int width = 2; width <= 2 * maxSide; ++width) {
            TableLayout layout = layOutSideAreas(puzzle, width, roomsAround);
            if (extent(layout) < extent(best))
                best = std::move(layout);
        }
    }
    return best;
}

Point shiftInto(const Box& box, const Box& view)
{
    return {std::max(view.left - box.left, std::min(0.0, view.right - box.right)),
            std::max(view.top - box.top, std::min(0.0, view.bottom - box.bottom))};
}

} // namespace baibian::chips
