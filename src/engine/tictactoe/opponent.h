#pragma once

#include "engine/core/random.h"
#include "engine/tictactoe/prover.h"
#include "engine/tictactoe/search.h"

namespace baibian::tictactoe {

enum class Level { Beginner = 1, Casual, Strong, Master };

/// By cell: what a move there is proved to lead to.
using CellValues = std::vector<std::optional<Value>>;

/// For comparing moves. One that is still in doubt is no worse than a draw.
inline Value hopeOf(std::optional<Value> proved)
{
    return proved.value_or(Value::Draw);
}

/// Some tens of milliseconds, and many times what 4×4 needs.
inline constexpr std::int64_t nodesForQuickProofs = 100'000;

/// Proves what it can with this many nodes, the likeliest moves first. On boards too large for
/// that to be of use it returns at once.
CellValues valuesOfCells(const Board& board, std::int64_t nodes, Budget& budget);

/// The computer as a player. Where moves are equally good, its seed decides.
class Opponent {
public:
    explicit Opponent(std::uint64_t seed, int tableBits = 19) : m_random(seed), m_search(tableBits)
    {
    }

    /// A free cell, however small the budget. The master uses all of it, up to `nodes`.
    int choose(const Board& board, Level level, Budget& budget, std::int64_t nodes = INT64_MAX);
    /// The master's choice, given what has been proved.
    int chooseBest(const Board& board, const CellValues& values, Budget& budget,
                   std::int64_t nodes);

private:
    std::vector<Spot> candidates(const Field& field, const CellValues& values);
    Spot byEye(const Field& field, Level level);

    Random m_random;
    Search m_search;
};

} // namespace baibian::tictactoe
