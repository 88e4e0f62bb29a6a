#include "engine/chips/chip_set.h"

#include "engine/chips/outline.h"
#include "engine/core/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace baibian::chips {
namespace {

// Saves and puzzle codes refer to these chips by their set's name and their place in it.
constexpr std::string_view classicChips = "##/## #### ###/.#. .#/## ### ## .##/##. .#/.#/##";
constexpr std::string_view pentominoChips = ".##/##./.#. ##### #./#./#./## .#/.#/##/#. ##/##/#. "
                                            "###/.#./.#. #.#/### #../#../### #../##./.## "
                                            ".#./###/.#. .#/##/.#/.# ##./.#./.##";

std::vector<Shape> shapesOf(std::string_view drawings)
{
    std::vector<Shape> shapes;
    for (const std::string& drawing : split(drawings, ' '))
        shapes.push_back(*Shape::fromRows(split(drawing, '/')));
    return shapes;
}

std::vector<Shape> differentOrientations(const Shape& shape)
{
    std::set<Shape> copies;
    for (const Orientation orientation : Orientation::all())
        copies.insert(shape.oriented(orientation));
    return {copies.begin(), copies.end()};
}

} // namespace

ChipSet::ChipSet(std::string name, const std::vector<Shape>& shapes) : m_name(std::move(name))
{
    std::map<Shape, int> kindOfShape;
    for (const Shape& shape : shapes) {
        const auto [entry, isNew] =
            kindOfShape.emplace(shape.canonical(), static_cast<int>(m_kinds.size()));
        if (isNew)
            m_kinds.push_back({differentOrientations(shape)});
        m_chips.push_back({shape, traceOutline(shape), entry->second});
        m_area += shape.area();
    }
}

Result<SharedChipSet, Flaw> ChipSet::fromShapes(const std::vector<Shape>& shapes)
{
    if (shapes.empty() || std::ssize(shapes) > maxChips)
        return Flaw{.kind = Flaw::Kind::ChipCount, .found = static_cast<int>(shapes.size())};
    for (const SharedChipSet& set : namedSets()) {
        if (std::ranges::equal(set->chips(), shapes, {}, &Chip::shape))
            return set;
    }
    return std::make_shared<const ChipSet>(ChipSet({}, shapes));
}

const std::vector<SharedChipSet>& ChipSet::namedSets()
{
    const auto make = [](const char* name, std::string_view drawings) {
        return std::make_shared<const ChipSet>(ChipSet(name, shapesOf(drawings)));
    };
    static const std::vector<SharedChipSet> sets{make("classic", classicChips),
                                                 make("dice", std::string(classicChips) + " #"),
                                                 make("pentominoes", pentominoChips)};
    return sets;
}

SharedChipSet ChipSet::named(std::string_view name)
{
    const auto found = std::ranges::find(namedSets(), name, &ChipSet::name);
    return found == namedSets().end() ? nullptr : *found;
}

std::vector<int> ChipSet::stock() const
{
    std::vector<int> counts(m_kinds.size());
    for (const Chip& chip : m_chips)
        ++counts[chip.kind];
    return counts;
}

} // namespace baibian::chips
