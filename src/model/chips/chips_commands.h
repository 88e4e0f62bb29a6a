#pragma once

#include "model/core/command.h"

#include <QCoreApplication>

namespace baibian::chips {

class ChipsGame;

/// Adds the commands of Chips to the shared ones, and adapts all of them to what is showing.
class ChipsCommands {
    Q_DECLARE_TR_FUNCTIONS(ChipsCommands)

public:
    static void define(ChipsGame& game, CommandSpecs& specs);

private:
    static CommandSpecs playingCommands(ChipsGame& game);
    static CommandSpecs makingCommands(ChipsGame& game);
    static CommandSpecs styleCommands(ChipsGame& game);
    static void adaptToEditor(ChipsGame& game, CommandSpecs& specs);
    static void adaptToRace(ChipsGame& game, CommandSpecs& specs);
    static void adaptToFreeTable(ChipsGame& game, CommandSpecs& specs);
    static void disableCoveredCommands(ChipsGame& game, CommandSpecs& specs);
};

} // namespace baibian::chips
