#pragma once

#include "engine/sliding/pattern_indexer.h"

#include <stop_token>

namespace baibian::sliding {

struct BitMatrix {
    std::size_t rows = 0;
    std::size_t wordsInRow = 0;
    std::vector<std::uint64_t> words = std::vector<std::uint64_t>(rows * wordsInRow);
};

BitMatrix transposed(const BitMatrix& matrix);

/// Returns bit 1 of every arrangement's distance from the goal, with a row for each layout and a
/// column for each order.
BitMatrix secondBitsOfDistances(const PatternIndexer& arrangements, int goalLayout,
                                const std::stop_token& stop);

} // namespace baibian::sliding
