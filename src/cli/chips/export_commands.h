#pragma once

#include "cli/command.h"

namespace baibian::cli {

ExitStatus convertLevels(const Arguments& arguments, Console& console);
ExitStatus writeWorksheet(const Arguments& arguments, Console& console);

} // namespace baibian::cli
