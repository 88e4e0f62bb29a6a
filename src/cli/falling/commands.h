#pragma once

#include "cli/command.h"

namespace baibian::cli {

QList<Command> fallingCommands();

} // namespace baibian::cli
