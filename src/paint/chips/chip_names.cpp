#include "paint/chips/chip_names.h"

#include "engine/core/text.h"
#include "paint/chips/chip_colors.h"

#include <algorithm>
#include <array>

namespace baibian::chips {
namespace {

struct NamedShape {
    const char* drawing;
    const char* name;
};

constexpr std::array<NamedShape, 9> namedShapes{{
    {"#", QT_TRANSLATE_NOOP("ChipNames", "dot")},
    {"##", QT_TRANSLATE_NOOP("ChipNames", "domino")},
    {"###", QT_TRANSLATE_NOOP("ChipNames", "short bar")},
    {"####", QT_TRANSLATE_NOOP("ChipNames", "long bar")},
    {"##/#.", QT_TRANSLATE_NOOP("ChipNames", "corner")},
    {"##/##", QT_TRANSLATE_NOOP("ChipNames", "square")},
    {"###/.#.", QT_TRANSLATE_NOOP("ChipNames", "T")},
    {"###/#..", QT_TRANSLATE_NOOP("ChipNames", "L")},
    {"##./.##", QT_TRANSLATE_NOOP("ChipNames", "zigzag")},
}};

// Whether the set is small enough for the player to find a chip by its name.
bool haveNames(const Puzzle& puzzle)
{
    constexpr int mostChips = 12;
    return puzzle.chipCount() <= mostChips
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
        const std::array kinds{tr("large triangle"), tr("medium triangle"),
                               tr("square", "of a tangram"), tr("parallelogram"),
                               tr("small triangle")};
        return tr("the %1 %2").arg(color, kinds.at(puzzle.chip(chip).kind));
    }
    const Shape shape = puzzle.chip(chip).shape.canonical();
    for (const NamedShape& named : namedShapes) {
        if (Shape::fromRows(split(named.drawing, '/'))->canonical() == shape) {
            //: A colour and a shape
            return tr("the %1 %2").arg(color, tr(named.name));
        }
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
