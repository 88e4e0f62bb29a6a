#pragma once

#include "engine/chips/deduction.h"
#include "engine/chips/generator.h"
#include "files/chips/playable_pack.h"

#include <QPageSize>

#include <stop_token>

namespace baibian::chips {

/// A level as it is printed.
struct WorksheetLevel {
    int number = 0;
    Level level;                         ///< Its puzzle is valid.
    std::optional<PlacedChips> solution; ///< It is empty if none was found in time.
    std::vector<ForcedStep> steps;       ///< It is empty unless this is a logic level.

    /// Finds the steps of a level whose solution has been looked for.
    static WorksheetLevel of(int number, Level level, std::optional<PlacedChips> solution,
                             const std::stop_token& stop = {});
    const Puzzle& puzzle() const { return *level.puzzle; }
    QString caption() const;
};

/// The levels of each of the different sheets that neighbours get.
using WorksheetSheets = std::vector<std::vector<WorksheetLevel>>;
using SharedSheets = std::shared_ptr<const WorksheetSheets>;

/// A level that has been chosen for a worksheet: either one of a pack, or a generated one.
struct WorksheetChoice {
    Level level;
    LevelRef source;           ///< Its pack is null for a generated level.
    Grade grade = Grade::Easy; ///< This is the grade of a generated level.
};

/// Solves the chosen levels for the first sheet, and finds others of the same difficulty for the
/// further ones. The same choices always give the same sheets.
WorksheetSheets prepareSheets(const std::vector<WorksheetChoice>& choices, int sheetCount,
                              const std::stop_token& stop);

/// Returns US Letter in the countries that use it, and A4 elsewhere.
QPageSize::PageSizeId localPaper();

struct WorksheetOptions {
    enum class Answers { AtEnd, None, Only };

    QString title;
    QPageSize paper{QPageSize::A4};
    /// This is 1, 2, 4 or 6. With 0, as many go on a page as leave the cells large enough.
    int perPage = 0;
    Answers answers = Answers::AtEnd;
    bool hasNameLine = true;
    bool hasInstructions = true;
    bool isColored = false;
    bool hasTaskCards = false; ///< Tangram figures are then small, and not at the chips' scale.

    static bool isValidPerPage(int count) { return QList{0, 1, 2, 4, 6}.contains(count); }
};

} // namespace baibian::chips
