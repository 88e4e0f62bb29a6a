#include "engine/tictactoe/notation.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::tictactoe {

std::string variantText(const BoardVariant& variant)
{
    return numberText(variant.width) + 'x' + numberText(variant.height) + '-'
           + numberText(variant.winLength);
}

std::optional<BoardVariant> parseVariant(const std::string& text)
{
    const std::vector<std::string> parts = split(text, '-');
    const std::vector<std::string> sides = split(parts.front(), 'x');
    const auto number = [](const std::string& part) { return parseNumber<int>(part).value_or(0); };
    const BoardVariant variant{number(sides.front()), number(sides.back()), number(parts.back())};
    return variant.isAllowed() && variantText(variant) == text ? std::optional(variant)
                                                               : std::nullopt;
}

std::string boardText(const Board& board)
{
    std::vector<std::string> rows(board.variant().height);
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        const auto mark = board.at(cell);
        rows[cell / board.variant().width] += mark ? "xo"[static_cast<int>(*mark)] : '.';
    }
    return join(rows, '/') + ',' + numberText(board.variant().winLength);
}

std::optional<Board> parseBoard(std::string_view text)
{
    const std::vector<std::string> parts = split(text, ',');
    const std::vector<std::string> rows = split(parts.front(), '/');
    const BoardVariant variant{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                               parseNumber<int>(parts.back()).value_or(0)};
    if (!variant.isAllowed() || std::ranges::any_of(rows, [&](const std::string& row) {
            return std::ssize(row) != variant.width;
        }))
        return std::nullopt;

    Board board(variant);
    for (int cell = 0; cell < variant.cells(); ++cell) {
        if (const char letter = rows[cell / variant.width][cell % variant.width]; letter != '.')
            board.put(cell, letter == 'x' ? Mark::X : Mark::O);
    }
    const auto lead = std::ranges::count(text, 'x') - std::ranges::count(text, 'o');
    board.setTurn(lead == 0 ? Mark::X : Mark::O);
    if ((lead != 0 && lead != 1) || board.isFinished() || boardText(board) != text)
        return std::nullopt;
    return board;
}

} // namespace baibian::tictactoe
