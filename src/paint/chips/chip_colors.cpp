#include "paint/chips/chip_colors.h"

#include <QCoreApplication>

#include <array>
#include <cmath>
#include <map>
#include <set>

namespace baibian::chips {
namespace {

struct NamedColor {
    QRgb value;
    const char* name;
};

// None of these colours is close to the board's blue or green, or to the table's beige.
constexpr std::array<NamedColor, 12> namedColors{{
    {0xf5b431, QT_TRANSLATE_NOOP("ChipColors", "yellow")},
    {0x62bbf3, QT_TRANSLATE_NOOP("ChipColors", "blue")},
    {0xf36d5a, QT_TRANSLATE_NOOP("ChipColors", "red")},
    {0xf18fc1, QT_TRANSLATE_NOOP("ChipColors", "pink")},
    {0xc4874b, QT_TRANSLATE_NOOP("ChipColors", "brown")},
    {0xbfdc4a, QT_TRANSLATE_NOOP("ChipColors", "lime")},
    {0x76e0d2, QT_TRANSLATE_NOOP("ChipColors", "turquoise")},
    {0xa488f0, QT_TRANSLATE_NOOP("ChipColors", "purple")},
    {0xfb8c2e, QT_TRANSLATE_NOOP("ChipColors", "orange")},
    {0xc23f5f, QT_TRANSLATE_NOOP("ChipColors", "crimson")},
    {0xa3aec2, QT_TRANSLATE_NOOP("ChipColors", "grey")},
    {0xd256c4, QT_TRANSLATE_NOOP("ChipColors", "magenta")},
}};

// Returns the index of the colour that a chip has in the named sets, or -1 if it is in none.
int standardColorIndex(const Chip& chip)
{
    static const std::map<Shape, int> colors = [] {
        std::map<Shape, int> byShape;
        for (const SharedChipSet& set : ChipSet::namedSets()) {
            for (const Chip& each : set->isTangram() ? std::vector<Chip>() : set->chips())
                byShape.emplace(each.shape.canonical(), each.indexInFullSet);
        }
        return byShape;
    }();
    const auto found = colors.find(chip.shape.canonical());
    return found == colors.end() ? -1 : found->second;
}

// Gives the other shapes, in their order in the set, the colours that the set does not use yet.
int unusedColorIndex(const Chip& chip, const ChipSet& fullSet)
{
    std::set<int> used;
    std::set<int> earlierKinds;
    for (const Chip& other : fullSet.chips()) {
        if (const int color = standardColorIndex(other); color >= 0)
            used.insert(color);
        else if (other.kind < chip.kind)
            earlierKinds.insert(other.kind);
    }
    std::vector<int> unused;
    for (int color = 0; unused.size() <= earlierKinds.size(); ++color) {
        if (!used.contains(color))
            unused.push_back(color);
    }
    return unused.back();
}

} // namespace

ChipColor colorOf(const Chip& chip, const ChipSet& chipSet)
{
    int index = chipSet.isTangram() ? chip.indexInFullSet : standardColorIndex(chip);
    if (index < 0)
        index = unusedColorIndex(chip, chipSet.fullSet());
    if (index < std::ssize(namedColors)) {
        const NamedColor& named = namedColors.at(index);
        return {named.value, QCoreApplication::translate("ChipColors", named.name)};
    }
    // Stepping the hue by the golden ratio never repeats a colour.
    const float hue = std::fmod(0.618034F * static_cast<float>(index), 1.0F);
    return {QColor::fromHslF(hue, 0.7F, index % 2 == 0 ? 0.62F : 0.72F).toRgb(), {}};
}

} // namespace baibian::chips
