#include "engine/chips/layout.h"

#include <algorithm>
#include <array>
#include <numeric>

// Chips stand on shelves in two wings, beside the board or above and below it. Every wing width is
// tried, and the layout that shows the board largest in a typical window wins.

namespace baibian::chips {
namespace {

constexpr double spacing = 0.6;
constexpr double outerMargin = 0.4;
constexpr double leastHeadroom = 1.0; // Above and below the board.
constexpr double typicalAspect = 2.0;

struct Shelf {
    std::vector<int> chips;
    double width = -spacing;
    double height = 0;
};

struct Wing {
    std::vector<Shelf> shelves;
    double height = -spacing;
};

Box sizeOf(const Puzzle& puzzle, int chip)
{
    return boundsOf(puzzle.chip(chip).outline);
}

std::vector<Shelf> fillShelves(const Puzzle& puzzle, double width)
{
    std::vector<int> tallestFirst(puzzle.chipCount());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, std::greater{},
                             [&](int chip) { return sizeOf(puzzle, chip).height(); });

    std::vector<Shelf> shelves;
    for (const int chip : tallestFirst) {
        const Box size = sizeOf(puzzle, chip);
        auto shelf = std::ranges::find_if(shelves, [&](const Shelf& candidate) {
            return candidate.width + spacing + size.width() <= width;
        });
        if (shelf == shelves.end())
            shelf = shelves.emplace(shelves.end());
        shelf->chips.push_back(chip);
        shelf->width += spacing + size.width();
        shelf->height = std::max(shelf->height, size.height());
    }
    return shelves;
}

// Spare room is shared out evenly: a full part between neighbours and half a part at each end.
void spread(const Puzzle& puzzle, const Wing& wing, const Box& room, std::vector<Pose>& homes)
{
    const double spareHeight = (room.height() - wing.height) / double(wing.shelves.size());
    double top = room.top + spareHeight / 2;
    for (const Shelf& shelf : wing.shelves) {
        const double spareWidth = (room.width() - shelf.width) / double(shelf.chips.size());
        double left = room.left + spareWidth / 2;
        for (const int chip : shelf.chips) {
            const Box size = sizeOf(puzzle, chip);
            homes[chip].centre =
                Point{left + size.width() / 2, top + shelf.height / 2} - size.centre();
            left += size.width() + spacing + spareWidth;
        }
        top += shelf.height + spacing + spareHeight;
    }
}

using Rooms = std::array<Box, 2>;

Rooms roomsBeside(const Puzzle& puzzle, double width, double height)
{
    // A figure is mostly narrow at its top and bottom, and so needs no headroom.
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
    // Wide enough to put a chip down beside the board.
    width = std::max(width, board.width() + 2 * leastHeadroom);
    const double left = board.centre().x - width / 2;
    return {{{left, board.top - spacing - height, left + width, board.top - spacing},
             {left, board.bottom + spacing, left + width, board.bottom + spacing + height}}};
}

Layout layOutWings(const Puzzle& puzzle, double widthLimit, decltype(roomsBeside) roomsAround)
{
    std::array<Wing, 2> wings;
    double width = 0;
    for (Shelf& shelf : fillShelves(puzzle, widthLimit)) {
        Wing& lower = *std::ranges::min_element(wings, {}, &Wing::height);
        width = std::max(width, shelf.width);
        lower.height += spacing + shelf.height;
        lower.shelves.push_back(std::move(shelf));
    }

    const Rooms rooms = roomsAround(puzzle, width, std::max(wings[0].height, wings[1].height));
    Layout layout{
        std::vector<Pose>(puzzle.chipCount()),
        Box{rooms[0].left, rooms[0].top, rooms[1].right, rooms[1].bottom}.grown(outerMargin)};
    for (std::size_t side = 0; side < wings.size(); ++side) {
        if (!wings[side].shelves.empty())
            spread(puzzle, wings[side], rooms[side], layout.homes);
    }
    return layout;
}

double extent(const Layout& layout)
{
    return std::max(layout.table.width() / typicalAspect, layout.table.height());
}

} // namespace

Layout layOut(const Puzzle& puzzle)
{
    Layout best = layOutWings(puzzle, 1, roomsBeside);
    for (const auto roomsAround : {roomsBeside, roomsAboveAndBelow}) {
        for (int width = 2; width <= 2 * maxSide; ++width) {
            Layout layout = layOutWings(puzzle, width, roomsAround);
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
