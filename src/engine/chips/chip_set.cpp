#include "engine/chips/chip_set.h"

#include "engine/chips/outline.h"
#include "engine/chips/pose.h"
#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>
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
        Polygon middles;
        for (const Cell cell : shape.cells())
            middles.push_back(shape.middleOf(cell));
        m_chips.push_back({shape, traceOutline(shape), middles, entry->second, size()});
    }
}

// The kinds, outlines and centres match those in gTans figure files, so that such files can be
// read.
ChipSet ChipSet::makeTangram()
{
    constexpr double root = std::numbers::sqrt2;
    const std::array<Polygon, 5> outlines{
        Polygon{{0, 0}, {2, 0}, {0, 2}}, Polygon{{0, 0}, {root, 0}, {0, root}},
        Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}},
        Polygon{{0, root / 2}, {root / 2, 0}, {root / 2, root}, {0, 1.5 * root}},
        Polygon{{0, 0}, {1, 0}, {0, 1}}};

    ChipSet set("tangram", {});
    set.m_kinds.resize(outlines.size());
    for (const int kind : {0, 0, 1, 2, 3, 4, 4}) {
        const Polygon corners = Pose{meanOf(outlines.at(kind)) * -1}.map(outlines.at(kind));
        Polygon landmarks = corners;
        for (Point& landmark : landmarks)
            landmark = landmark * 0.6;
        landmarks.emplace_back();
        set.m_chips.push_back({{}, {corners}, landmarks, kind, set.size()});
    }
    return set;
}

Result<SharedChipSet, PuzzleError> ChipSet::fromShapes(const std::vector<Shape>& shapes)
{
    if (shapes.empty() || std::ssize(shapes) > maxChips)
        return PuzzleError{.kind = PuzzleError::Kind::ChipCount,
                           .found = static_cast<int>(shapes.size())};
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
    static const std::vector<SharedChipSet> sets{
        make("classic", classicChips), make("dice", std::string(classicChips) + " #"),
        make("pentominoes", pentominoChips), std::make_shared<const ChipSet>(makeTangram())};
    return sets;
}

SharedChipSet ChipSet::named(std::string_view name)
{
    const auto found = std::ranges::find(namedSets(), name, &ChipSet::name);
    return found == namedSets().end() ? nullptr : *found;
}

SharedChipSet ChipSet::subsetOf(const SharedChipSet& fullSet, const std::vector<int>& indices)
{
    if (std::ssize(indices) == fullSet->size())
        return fullSet;
    ChipSet subset({}, {});
    subset.m_kinds = fullSet->m_kinds;
    subset.m_fullSet = fullSet;
    for (const int index : indices)
        subset.m_chips.push_back(fullSet->m_chips[index]);
    return std::make_shared<const ChipSet>(std::move(subset));
}

SharedChipSet ChipSet::tangramOf(std::vector<std::string> kindNames)
{
    std::vector<int> indices;
    for (const Chip& chip : tangram()->chips()) {
        const auto name = std::ranges::find(kindNames, tangramKindNames.at(chip.kind));
        if (name != kindNames.end()) {
            indices.push_back(chip.indexInFullSet);
            kindNames.erase(name);
        }
    }
    return kindNames.empty() && !indices.empty() ? subsetOf(tangram(), indices) : nullptr;
}

int ChipSet::cellCount() const
{
    int cells = 0;
    for (const Chip& chip : m_chips)
        cells += chip.shape.area();
    return cells;
}

double ChipSet::area() const
{
    double sum = 0;
    for (const Chip& chip : m_chips)
        sum += areaOfAll(chip.outline);
    return sum;
}

std::vector<std::string> ChipSet::kindNames() const
{
    std::vector<std::string> names;
    names.reserve(m_chips.size());
    for (const Chip& chip : m_chips)
        names.emplace_back(tangramKindNames.at(chip.kind));
    return names;
}

std::vector<int> ChipSet::stock() const
{
    std::vector<int> counts(m_kinds.size());
    for (const Chip& chip : m_chips)
        ++counts[chip.kind];
    return counts;
}

} // namespace baibian::chips
