#include "engine/chips/puzzle.h"

namespace baibian::chips {

Result<Puzzle, PuzzleError> Puzzle::make(Board board, SharedChipSet chipSet)
{
    if (chipSet == ChipSet::tangram())
        return PuzzleError{.kind = PuzzleError::Kind::TangramOnGrid};
    const int open = static_cast<int>(board.cellsOf(CellType::Open).size());
    if (open != chipSet->area())
        return PuzzleError{
            .kind = PuzzleError::Kind::AreaMismatch, .found = open, .expected = chipSet->area()};
    return Puzzle(std::move(board), std::move(chipSet));
}

Result<Puzzle, PuzzleError> Puzzle::make(Silhouette silhouette)
{
    const double area = silhouette.area();
    if (std::abs(area - ChipSet::tangram()->area()) > 10 * touchTolerance) {
        return PuzzleError{.kind = PuzzleError::Kind::FigureArea,
                           .found = static_cast<int>(std::lround(100 * area)),
                           .expected = ChipSet::tangram()->area()};
    }
    return Puzzle(std::move(silhouette), ChipSet::tangram());
}

Result<Puzzle, PuzzleError> Puzzle::makeMat(int side, Angle turnStep)
{
    const double far = side;
    auto square = Silhouette::fromOutline({{{0, 0}, {far, 0}, {far, far}, {0, far}}}, turnStep);
    if (!square)
        return square.error();
    Puzzle mat(std::move(*square), ChipSet::tangram());
    mat.m_isMat = true;
    return mat;
}

} // namespace baibian::chips
