#include "paint/chips/chip_names.h"

#include "engine/core/text.h"
#include "paint/chips/chip_colors.h"

#include <algorithm>
#include <array>
#include <set>

namespace baibian::chips {
namespace {

struct NamedShape {
    const char* drawing;
    const char* name; // The chip's colour goes in place of %1.
};

constexpr std::array<NamedShape, 9> namedShapes{{
    {"#", QT_TRANSLATE_NOOP("ChipNames", "the %1 dot")},
    {"##", QT_TRANSLATE_NOOP("ChipNames", "the %1 domino")},
    {"###", QT_TRANSLATE_NOOP("ChipNames", "the short %1 bar")},
    {"####", QT_TRANSLATE_NOOP("ChipNames", "the long %1 bar")},
    {"##/#.", QT_TRANSLATE_NOOP("ChipNames", "the %1 corner")},
    {"##/##", QT_TRANSLATE_NOOP("ChipNames", "the %1 square")},
    {"###/.#.", QT_TRANSLATE_NOOP("ChipNames", "the %1 T")},
    {"###/#..", QT_TRANSLATE_NOOP("ChipNames", "the %1 L")},
    {"##./.##", QT_TRANSLATE_NOOP("ChipNames", "the %1 zigzag")},
}};

// Whether the set is small enough for the player to find a chip by its name, and no two chips of a
// grid have the same shape, and with it the same name.
bool haveNames(const Puzzle& puzzle)
{
    constexpr int mostChips = 12;
    std::set<int> kinds;
    for (const Chip& chip : puzzle.chipSet().chips())
        kinds.insert(chip.kind);
    return puzzle.chipCount() <= mostChips
           && (puzzle.isTangram() || std::ssize(kinds) == puzzle.chipCount())
           && std::ranges::none_of(puzzle.chipSet().chips(), [&](const Chip& chip) {
                  return colorOf(chip, puzzle.chipSet()).name.isEmpty();
              });
}

} // namespace

QString ChipNames::of(const Puzzle& puzzle, int chip)
{
    const QString color = colorOf(puzzle.chip(chip), puzzle.chipSet()).name;
    if (!haveNames(puzzle))
        return tr("chip %1").arg(puzzle.chip(chip).indexInFullSet + 1);
    if (puzzle.isTangram()) {
        const std::array kinds{tr("the large %1 triangle"), tr("the medium %1 triangle"),
                               tr("the %1 square", "of a tangram"), tr("the %1 parallelogram"),
                               tr("the small %1 triangle")};
        return kinds.at(puzzle.chip(chip).kind).arg(color);
    }
    const Shape shape = puzzle.chip(chip).shape.canonical();
    for (const NamedShape& named : namedShapes) {
        if (Shape::fromRows(split(named.drawing, '/'))->canonical() == shape)
            return tr(named.name).arg(color);
    }
    return tr("the %1 chip").arg(color);
}

QString ChipNames::of(const Puzzle& puzzle, const std::vector<int>& chips)
{
    if (!haveNames(puzzle))
        return chips.size() == 1 ? tr("the marked chip") : tr("the marked chips");
    QStringList names;
    for (const int chip : chips)
        names.append(of(puzzle, chip));
    // The names are joined here because QLocale would use the system's language, which may differ
    // from the program's.
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2").arg(names.join(tr(", ")), last);
}

} // namespace baibian::chips
