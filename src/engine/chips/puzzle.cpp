#include "engine/chips/puzzle.h"

namespace baibian::chips {

Result<Puzzle, Flaw> Puzzle::make(Board board, SharedChipSet chipSet)
{
    if (chipSet == ChipSet::tangram())
        return Flaw{.kind = Flaw::Kind::TangramOnGrid};
    const int open = static_cast<int>(board.cellsOf(Ground::Open).size());
    if (open != chipSet->area())
        return Flaw{.kind = Flaw::Kind::AreaMismatch, .found = open, .expected = chipSet->area()};
    return Puzzle(std::move(board), std::move(chipSet));
}

Result<Puzzle, Flaw> Puzzle::make(Silhouette silhouette)
{
    const double area = silhouette.area();
    if (std::abs(area - ChipSet::tangram()->area()) > 10 * hair) {
        return Flaw{.kind = Flaw::Kind::FigureArea,
                    .found = static_cast<int>(std::lround(100 * area)),
                    .expected = ChipSet::tangram()->area()};
    }
    return Puzzle(std::move(silhouette), ChipSet::tangram());
}

Result<Puzzle, Flaw> Puzzle::makeMat(int side, Angle turnStep)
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
