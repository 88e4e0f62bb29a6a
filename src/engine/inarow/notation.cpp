#include "engine/inarow/notation.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::inarow {

std::string ruleText(Rule rule)
{
    return std::array{"freestyle", "standard", "renju"}.at(static_cast<std::size_t>(rule));
}

std::optional<Rule> parseRule(std::string_view text)
{
    for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju}) {
        if (ruleText(rule) == text)
            return rule;
    }
    return std::nullopt;
}

std::string variantText(const BoardVariant& variant)
{
    return numberText(variant.width) + 'x' + numberText(variant.height) + '-'
           + numberText(variant.winLength)
           + (variant.rule == Rule::Freestyle ? "" : '-' + ruleText(variant.rule));
}

std::optional<BoardVariant> parseVariant(const std::string& text)
{
    std::vector<std::string> parts = split(text, '-');
    parts.resize(3);
    const std::vector<std::string> sides = split(parts[0], 'x');
    const auto number = [](const std::string& part) { return parseNumber<int>(part).value_or(0); };
    const BoardVariant variant{number(sides.front()), number(sides.back()), number(parts[1]),
                               parseRule(parts[2]).value_or(Rule::Freestyle)};
    return variant.isAllowed() && variantText(variant) == text ? std::optional(variant)
                                                               : std::nullopt;
}

std::string boardText(const Board& board)
{
    const BoardVariant& variant = board.variant();
    std::vector<std::string> rows(variant.height);
    for (int cell = 0; cell < variant.cells(); ++cell) {
        const auto mark = board.at(cell);
        rows[cell / variant.width] += mark ? "xo"[static_cast<int>(*mark)] : '.';
    }
    std::vector<std::string> parts{join(rows, '/'), numberText(variant.winLength)};
    if (variant.rule != Rule::Freestyle)
        parts.push_back(ruleText(variant.rule));
    if (board.markCount() == 0 && !board.opening().isOver())
        parts.emplace_back("swap2");
    if (std::ranges::count(parts.front(), 'x') - std::ranges::count(parts.front(), 'o')
        != static_cast<int>(board.turn()))
        parts.emplace_back(board.turn() == Mark::X ? "x" : "o");
    return join(parts, ',');
}

std::optional<Board> parseBoard(std::string_view text)
{
    std::vector<std::string> parts = split(text, ',');
    parts.resize(std::max<std::size_t>(parts.size(), 3));
    const auto has = [&](const char* word) { return std::ranges::count(parts, word) > 0; };
    const std::vector<std::string> rows = split(parts.front(), '/');
    const BoardVariant variant{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                               parseNumber<int>(parts[1]).value_or(0),
                               parseRule(parts[2]).value_or(Rule::Freestyle)};
    if (!variant.isAllowed() || std::ranges::any_of(rows, [&](const std::string& row) {
            return std::ssize(row) != variant.width;
        }))
        return std::nullopt;

    Board board(variant);
    for (int cell = 0; cell < variant.cells(); ++cell) {
        if (const char letter = rows[cell / variant.width][cell % variant.width]; letter != '.')
            board.put(cell, letter == 'x' ? Mark::X : Mark::O);
    }
    board.setTurn(has("o") || (!has("x") && board.markCount() % 2 == 1) ? Mark::O : Mark::X);
    if (has("swap2") && variant.winLength == usualGomoku.winLength && board.turn() == Mark::X)
        board.opening() = Swap2::begun();
    if (board.isFinished() || boardText(board) != text)
        return std::nullopt;
    return board;
}

} // namespace baibian::inarow
