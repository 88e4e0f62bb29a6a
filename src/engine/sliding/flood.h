#pragma once

#include "engine/sliding/arrangements.h"

#include <stop_token>

namespace baibian::sliding {

struct BitMatrix {
    std::size_t rows = 0;
    std::size_t wordsInRow = 0;
    std::vector<std::uint64_t> words = std::vector<std::uint64_t>(rows * wordsInRow);
};

BitMatrix transposed(const BitMatrix& matrix);

/// By layout and order: the bit worth 2 of each distance from order 0 of the goal's layout.
BitMatrix secondBitsOfDistances(const Arrangements& arrangements, int goalLayout,
                                const std::stop_token& stop);

} // namespace baibian::sliding
