#include "paint/chips/chip_colors.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

namespace baibian::chips {
namespace {

struct NamedColor {
    QRgb value;
    const char* name;
};

// None of these colours is close to the board's blue or green.
constexpr std::array<NamedColor, 12> namedColors{{
    {0xf5b431, QT_TRANSLATE_NOOP("ChipColors", "yellow")},
    {0x62bbf3, QT_TRANSLATE_NOOP("ChipColors", "blue")},
    {0xf36d5a, QT_TRANSLATE_NOOP("ChipColors", "red")},
    {0xf18fc1, QT_TRANSLATE_NOOP("ChipColors", "pink")},
    {0xc4874b, QT_TRANSLATE_NOOP("ChipColors", "brown")},
    {0xf3e3bb, QT_TRANSLATE_NOOP("ChipColors", "cream")},
    {0x76e0d2, QT_TRANSLATE_NOOP("ChipColors", "turquoise")},
    {0xa488f0, QT_TRANSLATE_NOOP("ChipColors", "purple")},
    {0xc9e265, QT_TRANSLATE_NOOP("ChipColors", "lime")},
    {0xfb8c2e, QT_TRANSLATE_NOOP("ChipColors", "orange")},
    {0xb4bdcc, QT_TRANSLATE_NOOP("ChipColors", "grey")},
    {0xd256b4, QT_TRANSLATE_NOOP("ChipColors", "magenta")},
}};

} // namespace

QColor chipColor(int chip)
{
    if (chip < std::ssize(namedColors))
        return namedColors.at(chip).value;
    // Stepping the hue by the golden ratio never repeats a colour.
    const float hue = std::fmod(0.618034F * static_cast<float>(chip), 1.0F);
    return QColor::fromHslF(hue, 0.7F, chip % 2 == 0 ? 0.66F : 0.8F).toRgb();
}

QString chipColorName(int chip)
{
    if (chip >= std::ssize(namedColors))
        return {};
    return QCoreApplication::translate("ChipColors", namedColors.at(chip).name);
}

} // namespace baibian::chips
