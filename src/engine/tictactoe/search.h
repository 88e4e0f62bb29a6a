#pragma once

#include "engine/core/budget.h"
#include "engine/tictactoe/field.h"

namespace baibian::tictactoe {

struct Judgement {
    Spot move = 0;
    int score = 0; ///< In the points of Field::evaluation(), or near ±`winScore`.
    int depth = 0;
};

inline constexpr int winScore = 30'000;
/// Beyond this, a score counts the moves to the end.
inline constexpr int decisiveScore = winScore - 1000;

/// Alpha-beta, ever deeper, with a transposition table. It looks at unpromising moves less or not
/// at all, so what it says is a guess.
class Search {
public:
    struct Limits {
        int depth = 64;
        std::int64_t nodes = INT64_MAX;
        int whim = 0; ///< Each first move gets up to this many points for nothing, by `seed`.
        std::uint64_t seed = 0;
    };

    /// The table takes 8 << `tableBits` bytes, from the first search on.
    explicit Search(int tableBits = 19) : m_tableBits(tableBits) {}

    /// The best of `moves`, which must not be empty. Of equally good ones, the earliest.
    Judgement choose(Field& field, std::vector<Spot> moves, Limits limits, Budget& budget);

private:
    enum class Bound : std::uint8_t { AtMost, AtLeast, Exact };
    struct Entry {
        std::uint16_t check = 0;
        std::int16_t score = 0;
        std::int16_t move = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::AtMost;
    };
    class Walk;

    int m_tableBits;
    std::vector<Entry> m_table;
    Variant m_tableVariant;
};

} // namespace baibian::tictactoe
