#pragma once

#include "engine/chips/geometry.h"
#include "engine/chips/puzzle_error.h"
#include "engine/chips/shape.h"
#include "engine/core/result.h"

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace baibian::chips {

struct Chip {
    Shape shape;
    Outline outline; ///< The outline is centred on (0, 0).
    /// These points lie well inside the chip, and are enough to tell its orientations apart.
    Polygon landmarks;
    int kind = 0;           ///< Chips of one kind are interchangeable.
    int indexInFullSet = 0; ///< This is the chip's index in ChipSet::fullSet().
};

struct ChipKind {
    /// The distinct turned and mirrored shapes of this kind of chip. It is empty for tangram chips.
    std::vector<Shape> orientations;
};

/// Packs and puzzle codes call the kinds of tangram chips by these names.
inline constexpr std::array<std::string_view, 5> tangramKindNames{"large", "medium", "square",
                                                                  "parallelogram", "small"};

class ChipSet;
using SharedChipSet = std::shared_ptr<const ChipSet>;

/// The chips of a puzzle. Immutable, so all levels of a pack and all threads share one.
class ChipSet {
public:
    /// Returns a set of these chips. If they equal a named set, it returns that set, so that a
    /// puzzle has only one text form.
    static Result<SharedChipSet, PuzzleError> fromShapes(const std::vector<Shape>& shapes);
    static const std::vector<SharedChipSet>& namedSets();
    /// Returns the set with this name, or null if there is none.
    static SharedChipSet named(std::string_view name);
    static SharedChipSet classic() { return namedSets().front(); }
    static SharedChipSet tangram() { return namedSets().back(); }
    /// Returns a set of only the chips of `fullSet` with these indices, which must be ascending. It
    /// has the same kinds, and is `fullSet` itself if no chip is left out.
    static SharedChipSet subsetOf(const SharedChipSet& fullSet, const std::vector<int>& indices);
    /// Returns the tangram chips with these entries of tangramKindNames. It returns null if a name
    /// is unknown or is used more often than a tangram has that chip, or if there is no name.
    static SharedChipSet tangramOf(std::vector<std::string> kindNames);

    /// The name is empty unless this is one of namedSets().
    const std::string& name() const { return m_name; }
    const std::vector<Chip>& chips() const { return m_chips; }
    const std::vector<ChipKind>& kinds() const { return m_kinds; }
    /// Returns how many chips there are of each kind.
    std::vector<int> stock() const;
    int size() const { return static_cast<int>(m_chips.size()); }
    /// Returns how many cells the chips cover, which is 0 for tangram chips.
    int cellCount() const;
    double area() const;
    bool isTangram() const { return m_chips.front().shape.cells().empty(); }
    /// Returns each chip's entry of tangramKindNames. Call it only for tangram chips.
    std::vector<std::string> kindNames() const;
    /// Returns the set that this one is a subset of, or else this set.
    const ChipSet& fullSet() const { return m_fullSet ? *m_fullSet : *this; }

private:
    ChipSet(std::string name, const std::vector<Shape>& shapes);
    static ChipSet makeTangram();

    std::string m_name;
    std::vector<Chip> m_chips;
    std::vector<ChipKind> m_kinds;
    SharedChipSet m_fullSet;
};

} // namespace baibian::chips
