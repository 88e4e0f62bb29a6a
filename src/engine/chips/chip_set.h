#pragma once

#include "engine/chips/flaw.h"
#include "engine/chips/geometry.h"
#include "engine/chips/shape.h"
#include "engine/core/result.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace baibian::chips {

struct Chip {
    Shape shape;
    Outline outline;   ///< Around its centre at (0, 0).
    Polygon landmarks; ///< Points well inside it, enough to tell its orientations apart.
    int kind = 0;      ///< Chips of one kind are interchangeable.
};

struct ChipKind {
    std::vector<Shape> orientations; ///< Only the different ones, and none for tangram.
};

class ChipSet;
using SharedChipSet = std::shared_ptr<const ChipSet>;

/// The chips of a puzzle. Immutable, so all levels of a pack and all threads share one.
class ChipSet {
public:
    /// A list equal to a named set gives that set, so that a puzzle has one text.
    static Result<SharedChipSet, Flaw> fromShapes(const std::vector<Shape>& shapes);
    static const std::vector<SharedChipSet>& namedSets();
    /// Null for an unknown name.
    static SharedChipSet named(std::string_view name);
    static SharedChipSet classic() { return namedSets().front(); }
    static SharedChipSet tangram() { return namedSets().back(); }

    /// Empty unless it is one of namedSets().
    const std::string& name() const { return m_name; }
    const std::vector<Chip>& chips() const { return m_chips; }
    const std::vector<ChipKind>& kinds() const { return m_kinds; }
    /// How many chips there are of each kind.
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
