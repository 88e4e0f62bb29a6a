#pragma once

#include "cli/command.h"

namespace baibian::cli {

QList<Command> slidingCommands();

} // namespace baibian::cli
