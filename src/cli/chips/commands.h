#pragma once

#include "cli/command.h"

namespace baibian::cli {

QList<Command> chipsCommands();

} // namespace baibian::cli
