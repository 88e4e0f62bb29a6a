#pragma once

#include "cli/command.h"

namespace baibian::cli {

QList<Command> tictactoeCommands();

} // namespace baibian::cli
