#include "engine/chips/given_chips.h"

#include <algorithm>
#include <map>

namespace baibian::chips {

GivenChips extractGivenChips(std::vector<std::string>& rows)
{
    std::map<int, std::vector<Cell>> cellsOfChip;
    for (int row = 0; row < std::min<int>(maxSide, static_cast<int>(rows.size())); ++row) {
        for (int column = 0; column < std::min<int>(maxSide, static_cast<int>(rows[row].size()));
             ++column) {
            if (char& mark = rows[row][column]; mark >= 'A' && mark <= 'Z') {
                cellsOfChip[mark - 'A'].push_back({row, column});
                mark = static_cast<char>(CellType::Open);
            }
        }
    }
    GivenChips givens;
    for (auto& [chip, cells] : cellsOfChip)
        givens.push_back({chip, std::move(cells)});
    return givens;
}

std::vector<std::string> rowsWithGivenChips(const Board& board, const GivenChips& givens)
{
    std::vector<std::string> rows = board.rows();
    for (const ChipOnCells& given : givens) {
        for (const Cell cell : given.cells)
            rows[cell.row][cell.column] = static_cast<char>('A' + given.chip);
    }
    return rows;
}

Board withCellsUnder(Board board, const GivenChips& givens, CellType cellType)
{
    for (const ChipOnCells& given : givens) {
        for (const Cell cell : given.cells)
            board.set(cell, cellType);
    }
    return board;
}

std::optional<PuzzleError> errorInGivenChips(const GivenChips& givens, const ChipSet& chipSet)
{
    for (const ChipOnCells& given : givens) {
        const bool isInSet = given.chip < chipSet.size();
        if (isInSet
            && Shape(given.cells).canonical() == chipSet.chips()[given.chip].shape.canonical())
            continue;
        return PuzzleError{.kind = isInSet ? PuzzleError::Kind::GivenChipShape
                                           : PuzzleError::Kind::UnknownGivenChip,
                           .row = given.cells.front().row,
                           .column = given.cells.front().column,
                           .found = given.chip,
                           .expected = chipSet.size()};
    }
    return std::nullopt;
}

} // namespace baibian::chips
