#pragma once

#include "model/core/command.h"

#include <QCoreApplication>

namespace baibian::gomoku {

class GomokuGame;

/// Defines the commands of gomoku, and adapts the shared ones to what is showing.
class GomokuCommands {
    Q_DECLARE_TR_FUNCTIONS(GomokuCommands)

public:
    static void define(GomokuGame& game, CommandSpecs& specs);

private:
    static CommandSpecs playingCommands(GomokuGame& game);
    static CommandSpecs recordCommands(GomokuGame& game);
};

} // namespace baibian::gomoku
