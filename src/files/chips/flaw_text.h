#pragma once

#include "engine/chips/flaw.h"
#include "engine/chips/puzzle.h"
#include "files/core/name.h"

#include <QCoreApplication>
#include <QStringList>

namespace baibian::chips {

/// The causes that more than one reader or program gives, in the player's language.
class FlawText {
    Q_DECLARE_TR_FUNCTIONS(FlawText)

public:
    /// `rows` is the drawing that the flaw was found in, if there is one.
    static QString of(const Flaw& flaw, const QStringList& rows = {});
    static QString noSolution(const Puzzle& puzzle);
    /// As "level 3 “Cat”: " and the cause.
    static QString inLevel(int number, const Name& name, const QString& cause);
    static QString noAnswerInTime();
    static QString noLevels();
    static QString tooManyLevels();
    static QString nameTooLong();
};

/// Puzzle::make(), with the flaw in words.
Result<Puzzle, QString> makePuzzle(Board board, SharedChipSet chipSet);
Result<Puzzle, QString> makePuzzle(std::vector<Polygon> polygons, std::optional<Angle> turnStep);

} // namespace baibian::chips
