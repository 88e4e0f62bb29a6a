#pragma once

#include "engine/chips/deduction.h"
#include "engine/chips/generator.h"
#include "files/chips/playable_pack.h"

#include <stop_token>

namespace baibian::chips {

/// A level as it is printed.
struct WorksheetLevel {
    int number = 0;
    Level level;                         ///< Its puzzle is valid.
    std::optional<PlacedChips> solution; ///< It is empty if none was found in time.
    std::vector<ForcedStep> steps;       ///< It is empty unless this is a logic level.

    /// Makes the printed level, and adds the forced steps if it is a logic level.
    static WorksheetLevel of(int number, Level level, std::optional<PlacedChips> solution,
                             const std::stop_token& stop = {});
    const Puzzle& puzzle() const { return *level.puzzle; }
    QString caption() const;
};

/// One list of levels for each variant of the worksheet. The variants are marked A to F.
using WorksheetSheets = std::vector<std::vector<WorksheetLevel>>;
using SharedSheets = std::shared_ptr<const WorksheetSheets>;

/// A level that has been chosen for a worksheet: either one of a pack, or a generated one.
struct WorksheetLevelSource {
    Level level;
    LevelRef source;           ///< Its pack is null for a generated level.
    Grade grade = Grade::Easy; ///< This is the grade of a generated level.
};

/// Solves the chosen levels for the first sheet, and finds others of the same difficulty for the
/// further ones.
WorksheetSheets prepareSheets(const std::vector<WorksheetLevelSource>& choices, int sheetCount,
                              const std::stop_token& stop);

} // namespace baibian::chips
