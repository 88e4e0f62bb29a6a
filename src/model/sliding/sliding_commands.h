#pragma once

#include "model/core/command.h"

#include <QCoreApplication>

namespace baibian::sliding {

class SlidingGame;

/// Defines the commands of Sliding, and adapts the shared ones to it.
class SlidingCommands {
    Q_DECLARE_TR_FUNCTIONS(SlidingCommands)

public:
    static void define(SlidingGame& game, CommandSpecs& specs);

private:
    static CommandSpecs playingCommands(SlidingGame& game);
    static CommandSpecs helpCommands(SlidingGame& game);
    static CommandSpecs optionCommands(SlidingGame& game);
};

} // namespace baibian::sliding
