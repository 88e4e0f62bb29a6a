#pragma once

#include "engine/chips/geometry.h"
#include "engine/chips/puzzle_error.h"
#include "engine/chips/shape.h"
#include "engine/core/result.h"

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
    int kind = 0; ///< Chips of one kind are interchangeable.
};

struct ChipKind {
    /// The distinct turned and mirrored shapes of this kind of chip. It is empty for tangram chips.
    std::vector<Shape> orientations;
};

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

    /// The name is empty unless this is one of namedSets().
    const std::string& name() const { return m_name; }
    const std::vector<Chip>& chips() const { return m_chips; }
    const std::vector<ChipKind>& kinds() const { return m_kinds; }
    /// Returns how many chips there are of each kind.
    std::vector<int> stock() const;
    int size() const { return static_cast<int>(m_chips.size()); }
    int area() const { return m_area; }

private:
    ChipSet(std::string name, const std::vector<Shape>& shapes);
    static ChipSet makeTangram();

    std::string m_name;
    std::vector<Chip> m_chips;
    std::vector<ChipKind> m_kinds;
    int m_area = 0;
};

} // namespace baibian::chips
