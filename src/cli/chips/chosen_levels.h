#pragma once

#include "cli/command.h"
#include "files/chips/pack.h"

namespace baibian::cli {

/// The pack that a command names, and the levels that it asks for.
struct ChosenLevels {
    chips::Pack pack;
    QList<int> numbers; ///< Levels are numbered from 1.

    /// Reads the file that the command names. If that fails, it prints why and returns
    /// std::nullopt.
    static std::optional<ChosenLevels> read(const CommandArguments& arguments, Console& console);
    const chips::Level& level(int number) const { return pack.levels[number - 1]; }
};

/// Prints the pack as JSON, on one line with --json and indented otherwise.
void printPack(const chips::Pack& pack, const CommandArguments& arguments, Console& console);

} // namespace baibian::cli
