#include "engine/falling/piece.h"

#include <algorithm>
#include <string_view>

namespace baibian::falling {
namespace {

struct PieceDrawing {
    char letter;
    int side;
    std::string_view box; // The box is drawn row by row from the top, as the piece first appears.
};

constexpr std::array<PieceDrawing, kinds.size()> drawings{{
    {'I', 4, "....####........"},
    {'O', 2, "####"},
    {'T', 3, ".#.###..."},
    {'J', 3, "#..###..."},
    {'L', 3, "..####..."},
    {'S', 3, ".####...."},
    {'Z', 3, "##..##..."},
}};

constexpr Shape shapeOf(const PieceDrawing& drawing, int turns)
{
    const int last = drawing.side - 1;
    std::array<Cell, 4> cells{};
    for (int index = 0, count = 0; index < std::ssize(drawing.box); ++index) {
        Cell cell{index % drawing.side, last - index / drawing.side};
        for (int turn = 0; turn < turns; ++turn)
            cell = {cell.y, last - cell.x};
        if (drawing.box[index] == '#')
            cells[count++] = cell;
    }

    Shape shape{.left = std::ranges::min(cells, {}, &Cell::x).x,
                .bottom = std::ranges::min(cells, {}, &Cell::y).y,
                .cells = cells};
    for (const Cell cell : cells) {
        shape.rows[cell.y - shape.bottom] |= 1U << (cell.x - shape.left);
        shape.width = std::max(shape.width, cell.x - shape.left + 1);
        shape.height = std::max(shape.height, cell.y - shape.bottom + 1);
    }
    return shape;
}

constexpr auto shapes = [] {
    std::array<std::array<Shape, 4>, kinds.size()> all{};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (int turns = 0; turns < 4; ++turns)
            all[kind][turns] = shapeOf(drawings[kind], turns);
    }
    return all;
}();

} // namespace

char letterOf(PieceKind kind)
{
    return drawings[static_cast<std::size_t>(kind)].letter;
}

std::optional<PieceKind> kindOfLetter(char letter)
{
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (drawings[kind].letter == letter)
            return kinds[kind];
    }
    return std::nullopt;
}

std::string lettersOf(std::span<const PieceKind> queue)
{
    std::string letters;
    std::ranges::transform(queue, std::back_inserter(letters), letterOf);
    return letters;
}

std::optional<std::vector<PieceKind>> parseQueue(std::string_view letters)
{
    std::vector<PieceKind> queue;
    for (const char letter : letters) {
        const auto kind = kindOfLetter(letter);
        if (!kind)
            return std::nullopt;
        queue.push_back(*kind);
    }
    return queue;
}

std::array<Cell, 4> Piece::cells() const
{
    std::array<Cell, 4> covered = shape().cells;
    for (Cell& cell : covered)
        cell = {x + cell.x, y + cell.y};
    return covered;
}

const Shape& Piece::shape() const
{
    return shapes[static_cast<std::size_t>(kind)][turns];
}

Piece Piece::canonical() const
{
    Piece twin{kind, 0, 0, 0};
    while (twin.shape().rows != shape().rows)
        ++twin.turns;
    return twin.moved(left() - twin.left(), bottom() - twin.bottom());
}

} // namespace baibian::falling
