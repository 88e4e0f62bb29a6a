#pragma once

#include "cli/command.h"

namespace baibian::cli {

/// Returns the commands of falling blocks that read a fumen.
QList<Command> fumenCommands();

} // namespace baibian::cli
