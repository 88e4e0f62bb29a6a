#pragma once

#include "cli/command.h"

namespace baibian::cli {

ExitStatus convertLevels(const CommandArguments& arguments, Console& console);
ExitStatus writeWorksheet(const CommandArguments& arguments, Console& console);

} // namespace baibian::cli
