#include "engine/inarow/nnue_evaluator.h"

#include <bit>
#include <cmath>

namespace baibian::inarow {
namespace {

constexpr std::size_t weightCount = sizeof(NnueEvaluator::Weights<float>) / sizeof(float);
constexpr std::array<std::int16_t, weightCount> storedWeights{
#include "engine/inarow/network_weights.inc"
};

// A move's score is divided by this at the end, which gives its integer weights finer steps.
constexpr int moveWeightSteps = 64;
constexpr int inactiveScore = -40'000;

} // namespace

const NnueEvaluator& NnueEvaluator::instance()
{
    static const NnueEvaluator network;
    return network;
}

NnueEvaluator::NnueEvaluator()
{
    std::array<float, weightCount> numbers{};
    std::ranges::transform(storedWeights, numbers.begin(),
                           [](float stored) { return stored / weightScale; });
    m_weights = std::bit_cast<Weights<float>>(numbers);

    // The network is fitted to freestyle games, which have no overlines. They count as dead lines.
    const auto fitted = [](int pattern) {
        return pattern == static_cast<int>(LinePattern::Overline) ? 0 : pattern;
    };
    const auto rounded = [](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * featureScale));
    };
    for (int ofX = 0; ofX < lineKinds; ++ofX) {
        for (int ofO = 0; ofO < lineKinds; ++ofO) {
            Features& features = m_lines[ofX + 16 * ofO];
            std::ranges::transform(m_weights.lines[fitted(ofX) * lineKinds + fitted(ofO)],
                                   features.begin(), rounded);
            std::ranges::transform(m_weights.lines[fitted(ofO) * lineKinds + fitted(ofX)],
                                   features.begin() + channels, rounded);
        }
    }
}

void NnueEvaluator::update(FeatureSum& sum, CellPatterns before, CellPatterns after) const
{
    const auto featuresOf = [this](CellPatterns patterns) {
        // An inactive cell has no features, and the last entry of the table is all zeros.
        const CellPatterns used = isActive(patterns) ? patterns : ~CellPatterns{0};
        const Features& a = lineOf(used, 0);
        const Features& b = lineOf(used, 1);
        const Features& c = lineOf(used, 2);
        const Features& d = lineOf(used, 3);
        Features features;
        for (std::size_t channel = 0; channel < features.size(); ++channel)
            features[channel] = clamped(a[channel] + b[channel] + c[channel] + d[channel]);
        return features;
    };
    const Features removed = featuresOf(before);
    const Features added = featuresOf(after);
    for (std::size_t channel = 0; channel < sum.size(); ++channel)
        sum[channel] += added[channel] - removed[channel];
}

NnueEvaluator::Hidden NnueEvaluator::hiddenOf(const FeatureSum& sum, Mark turn) const
{
    Hidden hidden = m_weights.hiddenBias;
    for (int channel = 0; channel < channels; ++channel) {
        const float input = static_cast<float>(sum[channels * static_cast<int>(turn) + channel])
                            * (sumScale / featureScale);
        for (int unit = 0; unit < hiddenUnits; ++unit)
            hidden[unit] += input * m_weights.hidden[channel][unit];
    }
    for (float& unit : hidden)
        unit = std::max(unit, leak * unit);
    return hidden;
}

int NnueEvaluator::scoreOf(const Hidden& hidden) const
{
    float logit = 0;
    for (int unit = 0; unit < hiddenUnits; ++unit)
        logit += hidden[unit] * m_weights.value[unit];
    return static_cast<int>(std::clamp(logit, -20.0F, 20.0F) * pointsPerLogit);
}

NnueEvaluator::MoveWeights NnueEvaluator::moveWeightsOf(const Hidden& hidden) const
{
    std::array<float, channels> sums = m_weights.moveBias;
    for (int unit = 0; unit < hiddenUnits; ++unit) {
        for (int channel = 0; channel < channels; ++channel)
            sums[channel] += hidden[unit] * m_weights.move[unit][channel];
    }
    constexpr float scale = static_cast<float>(moveWeightSteps) * pointsPerLogit / featureScale;
    MoveWeights weights;
    for (int channel = 0; channel < channels; ++channel)
        weights[channel] =
            static_cast<std::int16_t>(std::clamp(sums[channel] * scale, -30'000.0F, 30'000.0F));
    return weights;
}

int NnueEvaluator::scoreOfMove(const MoveWeights& weights, CellPatterns patterns, Mark turn) const
{
    // The network knows only active cells. The others come last, those with more room first.
    if (!isActive(patterns))
        return inactiveScore + 50 * std::popcount(patterns)
               + 100 * std::popcount(patterns & (patterns >> 1) & 0x11111111);
    const int first = channels * static_cast<int>(turn);
    const std::int16_t* a = &lineOf(patterns, 0)[first];
    const std::int16_t* b = &lineOf(patterns, 1)[first];
    const std::int16_t* c = &lineOf(patterns, 2)[first];
    const std::int16_t* d = &lineOf(patterns, 3)[first];
    int score = 0;
    for (int channel = 0; channel < channels; ++channel)
        score += weights[channel] * clamped(a[channel] + b[channel] + c[channel] + d[channel]);
    return score / moveWeightSteps;
}

} // namespace baibian::inarow
