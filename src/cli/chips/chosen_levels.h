#pragma once

#include "cli/command.h"
#include "files/chips/pack.h"

namespace baibian::cli {

/// The pack that a command names, and the levels that it asks for.
struct ChosenLevels {
    chips::Pack pack;
    QList<int> numbers; ///< From 1.

    /// Nothing if the file can't be read, and then it has said why.
    static std::optional<ChosenLevels> read(const Arguments& arguments, Console& console);
    const chips::Level& level(int number) const { return pack.levels[number - 1]; }
};

/// On one line with --json, and otherwise indented.
void printPack(const chips::Pack& pack, const Arguments& arguments, Console& console);

} // namespace baibian::cli
