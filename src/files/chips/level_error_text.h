#pragma once

#include "engine/chips/board_draft.h"
#include "engine/chips/puzzle_error.h"
#include "files/core/localized_name.h"

#include <QCoreApplication>
#include <QStringList>

namespace baibian::chips {

/// The translated messages about invalid levels that several readers share.
class LevelErrorText {
    Q_DECLARE_TR_FUNCTIONS(LevelErrorText)

public:
    /// Describes the error. `rows` is the drawing in which it was found, if there is one.
    static QString of(const PuzzleError& error, const QStringList& rows = {});
    static QString noSolution(const Puzzle& puzzle);
    /// Prefixes the cause with the level's number and name, as in "level 3 “Cat”: ".
    static QString inLevel(int number, const LocalizedName& name, const QString& cause);
    static QString noAnswerInTime();
    static QString noLevels();
    static QString tooManyLevels();
    static QString nameTooLong();
    static QString droppedPackName();
};

/// Works like Puzzle::make(), but returns the error as a translated message.
Result<Puzzle, QString> makePuzzle(GridDraft grid);
Result<Puzzle, QString> makePuzzle(const std::vector<Polygon>& polygons,
                                   std::optional<Angle> turnStep,
                                   const SharedChipSet& chipSet = ChipSet::tangram());

} // namespace baibian::chips
