#pragma once

#include "cli/command.h"

namespace baibian::cli {

QList<Command> gomokuCommands();

} // namespace baibian::cli
