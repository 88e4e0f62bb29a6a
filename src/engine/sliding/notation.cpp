#include "engine/sliding/notation.h"

#include "engine/core/text.h"

#include <algorithm>
#include <cmath>

namespace baibian::sliding {
namespace {

constexpr std::string_view letters = "UDLR";

using Rows = std::vector<std::vector<int>>;

Result<Rows, BoardError> readRows(std::string_view text)
{
    Rows rows;
    for (std::string row : split(text, '/')) {
        std::ranges::replace(row, ',', ' ');
        std::vector<int> numbers;
        for (const std::string& word : split(row, ' ')) {
            const auto number = parseNumber<int>(word);
            if (number && *number >= 0)
                numbers.push_back(*number);
            else if (!word.empty())
                return BoardError{.kind = BoardError::Kind::NotANumber, .word = word};
        }
        if (!numbers.empty())
            rows.push_back(std::move(numbers));
    }
    return rows;
}

Result<Size, BoardError> sizeOf(const Rows& rows)
{
    Size size{rows.empty() ? 0 : static_cast<int>(rows.front().size()),
              static_cast<int>(rows.size())};
    for (int row = 1; row < size.height; ++row) {
        if (std::ssize(rows[row]) != size.width)
            return BoardError{BoardError::Kind::RaggedRow,
                              static_cast<int>(rows[row].size()),
                              size.width,
                              row,
                              {}};
    }
    if (size.height == 1) {
        const int side = static_cast<int>(std::sqrt(size.width));
        if (side * side != size.width)
            return BoardError{.kind = BoardError::Kind::NotSquare, .found = size.width};
        size = {side, side};
    }
    if (!size.isAllowed())
        return BoardError{
            .kind = BoardError::Kind::WrongSize, .found = size.width, .expected = size.height};
    return size;
}

} // namespace

Result<Board, BoardError> parseBoard(std::string_view text)
{
    const auto rows = readRows(text);
    if (!rows)
        return rows.error();
    const auto size = sizeOf(*rows);
    if (!size)
        return size.error();

    std::vector<Tile> tiles;
    std::vector<int> counts(size->cells());
    for (const std::vector<int>& row : *rows) {
        for (const int number : row) {
            if (number >= size->cells())
                return BoardError{.kind = BoardError::Kind::TooHigh,
                                  .found = number,
                                  .expected = size->cells() - 1};
            tiles.push_back(static_cast<Tile>(number));
            ++counts[number];
        }
    }
    if (const auto missing = std::ranges::find(counts, 0); missing != counts.end()) {
        return BoardError{.kind = BoardError::Kind::Twice,
                          .found =
                              static_cast<int>(std::ranges::max_element(counts) - counts.begin()),
                          .expected = static_cast<int>(missing - counts.begin())};
    }
    return Board(*size, std::move(tiles));
}

std::string boardText(const Board& board, char betweenTiles)
{
    std::string text;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (cell > 0)
            text += board.size().columnOf(cell) == 0 ? '/' : betweenTiles;
        text += numberText(int{board.tiles()[cell]});
    }
    return text;
}

std::string sizeText(Size size)
{
    return numberText(size.width) + 'x' + numberText(size.height);
}

std::optional<Size> parseSize(std::string_view text)
{
    const std::vector<std::string> sides = split(text, 'x');
    const Size size{parseNumber<int>(sides.front()).value_or(0),
                    parseNumber<int>(sides.back()).value_or(0)};
    return sides.size() == 2 && size.isAllowed() ? std::optional(size) : std::nullopt;
}

char letterOf(Direction direction)
{
    return letters[static_cast<int>(direction)];
}

std::optional<Direction> parseDirection(std::string_view text)
{
    if (text.size() != 1 || letters.find(text) == std::string_view::npos)
        return std::nullopt;
    return directions.at(letters.find(text));
}

std::string lineText(const Line& line)
{
    std::string text;
    for (auto run = line.begin(); run != line.end();) {
        const auto end =
            std::find_if(run, line.end(), [&](Direction next) { return next != *run; });
        text += letterOf(*run);
        if (end - run > 1)
            text += numberText(end - run);
        run = end;
    }
    return text;
}

} // namespace baibian::sliding
