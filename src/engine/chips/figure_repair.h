#pragma once

#include "engine/chips/puzzle.h"

namespace baibian::chips {

/// Makes a tangram of the union of these polygons.
///
/// If they are the chips themselves, and lie so nearly in contact that the figure would be refused
/// or unsolvable, they are first shifted a little into exact contact. Any other figure is left
/// exactly as it is, since its outline is the key of its saves.
Result<Puzzle, PuzzleError> tangramFromPolygons(const std::vector<Polygon>& polygons,
                                                std::optional<Angle> turnStep,
                                                const SharedChipSet& chipSet = ChipSet::tangram());

} // namespace baibian::chips
