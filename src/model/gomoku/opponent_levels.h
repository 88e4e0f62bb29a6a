#pragma once

#include "engine/gomoku/computer_levels.h"
#include "model/inarow/match_session.h"

#include <QCoreApplication>

namespace baibian::gomoku {

/// The computer's levels, as the player and the saves name them. Level 0 is another person.
class OpponentLevels {
    Q_DECLARE_TR_FUNCTIONS(OpponentLevels)

public:
    static QStringList titles()
    {
        return {tr("Two players"), tr("Playmate"), tr("Beginner"), tr("Casual"), tr("Keen"),
                tr("Club player"), tr("Strong"),   tr("Expert"),   tr("Master")};
    }

    static int storedFor(int level) { return level > 0 ? storedOffset + level : 0; }
    /// Returns the level for a stored number. The four levels of version 1 become those of the same
    /// names.
    static int fromStored(qint64 stored)
    {
        constexpr std::array levelForOldLevel{0, 2, 3, 6, 8};
        if (stored >= 0 && stored < std::ssize(levelForOldLevel))
            return levelForOldLevel.at(stored);
        return static_cast<int>(std::clamp<qint64>(stored - storedOffset, 1, levelCount));
    }

private:
    static constexpr int storedOffset = 10;
};

} // namespace baibian::gomoku
