#include "engine/chips/puzzle.h"

#include <algorithm>

namespace baibian::chips {

Result<Puzzle, PuzzleError> Puzzle::make(Board board, SharedChipSet chipSet, GivenChips givens)
{
    if (chipSet->isTangram())
        return PuzzleError{.kind = PuzzleError::Kind::TangramOnGrid};
    if (const auto error = errorInGivenChips(givens, *chipSet))
        return *error;
    const int open = static_cast<int>(board.cellsOf(CellType::Open).size());
    if (open != chipSet->cellCount())
        return PuzzleError{.kind = PuzzleError::Kind::AreaMismatch,
                           .found = open,
                           .expected = chipSet->cellCount()};

    std::vector<int> toPlace;
    for (int chip = 0; chip < chipSet->size(); ++chip) {
        if (std::ranges::count(givens, chip, &ChipOnCells::chip) == 0)
            toPlace.push_back(chip);
    }
    if (toPlace.empty())
        return PuzzleError{.kind = PuzzleError::Kind::AllChipsGiven};
    SharedChipSet rest = ChipSet::subsetOf(chipSet, toPlace);
    Puzzle puzzle(withCellsUnder(std::move(board), givens, CellType::Fixed), std::move(rest),
                  std::move(chipSet));
    puzzle.m_givens = std::move(givens);
    return puzzle;
}

Result<Puzzle, PuzzleError> Puzzle::make(Silhouette silhouette, SharedChipSet chipSet)
{
    const double area = silhouette.area();
    if (std::abs(area - chipSet->area()) > 10 * touchTolerance) {
        return PuzzleError{.kind = PuzzleError::Kind::FigureArea,
                           .found = static_cast<int>(std::lround(100 * area)),
                           .expected = static_cast<int>(std::lround(100 * chipSet->area()))};
    }
    return Puzzle(std::move(silhouette), std::move(chipSet), ChipSet::tangram());
}

Result<Puzzle, PuzzleError> Puzzle::makeMat(int side, Angle turnStep, SharedChipSet chipSet)
{
    if (!chipSet->isTangram()) {
        if (side < 1 || side > maxSide)
            return PuzzleError{.kind = PuzzleError::Kind::FigureTooLarge};
        Puzzle mat(Board(side, side, CellType::Open), chipSet, chipSet);
        mat.m_isMat = true;
        return mat;
    }
    const double far = side;
    auto square = Silhouette::fromOutline({{{0, 0}, {far, 0}, {far, far}, {0, far}}}, turnStep);
    if (!square)
        return square.error();
    Puzzle mat(std::move(*square), std::move(chipSet), ChipSet::tangram());
    mat.m_isMat = true;
    return mat;
}

} // namespace baibian::chips
