#pragma once

#include "engine/inarow/patterns.h"

#include <algorithm>

namespace baibian::inarow {

/// This many points multiply the odds of a win, or of a move being the best, by Euler's number.
inline constexpr int pointsPerLogit = 400;

/// A small neural network that rates positions and moves, and is updated move by move (NNUE).
///
/// Each line through a free cell has a pattern for either player, and that pair selects a vector.
/// The cell's features are the clamped sum of its four vectors, and the features of all active
/// cells are added up. A move changes only the cells in line with it, so that sum is cheap to keep.
/// One hidden layer turns the sum into the position's score, and into the weights with which each
/// cell's features give the score of a move there.
class NnueEvaluator {
public:
    static constexpr int channels = 32;
    static constexpr int hiddenUnits = 16;
    /// A feature is stored as a multiple of 1 / featureScale, up to largestFeature. The sum over
    /// the largest board then fits into 16 bits.
    static constexpr int featureScale = 40;
    static constexpr int largestFeature = 160;
    /// The hidden layer sees the sum of the features multiplied by this.
    static constexpr float sumScale = 1.0F / 16;

    /// A hidden unit passes this share of a negative input on, so that it never stops learning.
    static constexpr float leak = 1.0F / 8;

    /// The numbers that bench/gomoku_training.cpp fits, as multiples of 1 / 1024.
    template <class Number>
    struct Weights {
        /// The index is the pattern of the player to move times lineKinds, plus the other's
        /// pattern.
        std::array<std::array<Number, channels>, std::size_t{lineKinds} * lineKinds> lines;
        std::array<std::array<Number, hiddenUnits>, channels> hidden;
        std::array<Number, hiddenUnits> hiddenBias;
        std::array<Number, hiddenUnits> value;
        std::array<std::array<Number, channels>, hiddenUnits> move;
        std::array<Number, channels> moveBias;
    };
    static constexpr float weightScale = 1024;

    /// The first half is for positions with X to move, and the second for those with O to move.
    using FeatureSum = std::array<std::uint16_t, std::size_t{2} * channels>;
    using Hidden = std::array<float, hiddenUnits>;
    using MoveWeights = std::array<std::int16_t, channels>;

    static const NnueEvaluator& instance();

    /// Updates the sum for one cell whose patterns have changed.
    void update(FeatureSum& sum, CellPatterns before, CellPatterns after) const;
    Hidden hiddenOf(const FeatureSum& sum, Mark turn) const;
    /// Returns the position's score in points, for the player to move.
    int scoreOf(const Hidden& hidden) const;
    MoveWeights moveWeightsOf(const Hidden& hidden) const;
    /// Returns a move's score in points. Only the differences between moves have a meaning.
    int scoreOfMove(const MoveWeights& weights, CellPatterns patterns, Mark turn) const;

private:
    using Features = std::array<std::int16_t, std::size_t{2} * channels>;

    NnueEvaluator();
    const Features& lineOf(CellPatterns patterns, int direction) const
    {
        const CellPatterns pair = patterns >> (4 * direction);
        return m_lines[(pair & 15) | ((pair >> 12) & 0xf0)];
    }
    static std::int16_t clamped(int feature)
    {
        return std::min<std::int16_t>(std::max<std::int16_t>(static_cast<std::int16_t>(feature), 0),
                                      largestFeature);
    }

    alignas(64) std::array<Features, 256> m_lines{};
    Weights<float> m_weights{};
};

} // namespace baibian::inarow
