#pragma once

#include "engine/core/random.h"
#include "engine/inarow/move_list.h"

#include <cmath>
#include <iostream>
#include <memory>

// Fits the weights of a NnueEvaluator by gradient descent with Adam. The loss is the cross-entropy
// of the chance to win, plus that of the chosen move among the promising ones.

namespace baibian::inarow {

inline float logistic(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

/// A position, as the active cells that the player to move sees.
struct Sample {
    /// Cells with the same four lines are listed once.
    struct CellGroup {
        std::array<std::uint8_t, 4> lines;
        std::uint8_t cells;
        std::uint8_t moves; ///< This many of the cells are among the promising moves.
    };

    std::vector<CellGroup> groups;
    int chosenGroup = -1;
    float chanceToWin = 0;

    static Sample of(const SearchBoard& position, Square chosen, float chanceToWin)
    {
        Sample sample{.chanceToWin = chanceToWin};
        MoveList moves = MoveList::promising(position);
        for (const Square square : position.squares()) {
            if (!isActive(position.patterns(square)))
                continue;
            std::array<std::uint8_t, 4> lines{};
            for (int direction = 0; direction < 4; ++direction)
                lines[direction] =
                    static_cast<int>(position.line(position.turn(), square, direction)) * lineKinds
                    + static_cast<int>(
                        position.line(otherThan(position.turn()), square, direction));
            std::ranges::sort(lines);
            auto group = std::ranges::find(sample.groups, lines, &CellGroup::lines);
            if (group == sample.groups.end())
                group = sample.groups.insert(group, {lines, 0, 0});
            ++group->cells;
            const bool isMove = moves.remove(square);
            group->moves += isMove ? 1 : 0;
            if (isMove && square == chosen)
                sample.chosenGroup = static_cast<int>(group - sample.groups.begin());
        }
        sample.groups.shrink_to_fit();
        return sample;
    }
};

class NetworkFit {
public:
    using Weights = NnueEvaluator::Weights<float>;
    using Numbers = std::array<float, sizeof(Weights) / sizeof(float)>;

    struct Loss {
        double value = 0;
        double move = 0;
    };

    explicit NetworkFit(Random& random)
    {
        for (float& weight : m_numbers)
            weight = static_cast<float>(random.below(2001) - 1000) / 5000;
        publish();
    }

    const Numbers& numbers() const { return m_numbers; }

    /// Adds the sample's gradient to the batch, and its loss to `loss`.
    void add(const Sample& sample, Loss& loss)
    {
        const Channels sum = computeFeatures(sample);
        NnueEvaluator::Hidden hidden = m_weights.hiddenBias;
        for (int channel = 0; channel < NnueEvaluator::channels; ++channel)
            addTo(hidden, m_weights.hidden[channel], sum[channel]);
        Channels moveWeights = m_weights.moveBias;
        for (int unit = 0; unit < NnueEvaluator::hiddenUnits; ++unit) {
            hidden[unit] = std::max(hidden[unit], NnueEvaluator::leak * hidden[unit]);
            addTo(moveWeights, m_weights.move[unit], hidden[unit]);
        }
        const float chance = logistic(dot(hidden, m_weights.value));
        const float target = sample.chanceToWin;
        loss.value -=
            target * std::log(chance + 1e-6F) + (1 - target) * std::log(1 - chance + 1e-6F);
        const float valueError = valueWeight * (chance - target);
        const Channels moveWeightErrors = computeMoveErrors(sample, moveWeights, loss);

        addTo(m_gradient.value, hidden, valueError);
        addTo(m_gradient.moveBias, moveWeightErrors, 1);
        NnueEvaluator::Hidden hiddenErrors{};
        for (int unit = 0; unit < NnueEvaluator::hiddenUnits; ++unit) {
            addTo(m_gradient.move[unit], moveWeightErrors, hidden[unit]);
            hiddenErrors[unit] = (hidden[unit] > 0 ? 1 : NnueEvaluator::leak)
                                 * (valueError * m_weights.value[unit]
                                    + dot(moveWeightErrors, m_weights.move[unit]));
        }
        addTo(m_gradient.hiddenBias, hiddenErrors, 1);
        Channels sumErrors{};
        for (int channel = 0; channel < NnueEvaluator::channels; ++channel) {
            addTo(m_gradient.hidden[channel], hiddenErrors, sum[channel]);
            sumErrors[channel] =
                NnueEvaluator::sumScale * dot(hiddenErrors, m_weights.hidden[channel]);
        }
        addLineGradients(sample, sumErrors, moveWeights);
    }

    /// Takes one step against the batch's gradient.
    void step(float rate)
    {
        // The first steps are small, while the running means are not reliable yet.
        rate *= std::min(1.0F, static_cast<float>(++m_steps) / 400);
        const auto gradient = std::bit_cast<Numbers>(std::exchange(m_gradient, {}));
        for (std::size_t index = 0; index < gradient.size(); ++index) {
            m_mean[index] += 0.1F * (gradient[index] - m_mean[index]);
            m_square[index] += 0.005F * (gradient[index] * gradient[index] - m_square[index]);
            m_numbers[index] -= rate
                                * (m_mean[index] / (std::sqrt(m_square[index]) + 0.01F)
                                   + 0.002F * m_numbers[index]);
        }
        publish();
    }

private:
    using Channels = std::array<float, NnueEvaluator::channels>;

    static constexpr float valueWeight = 6;
    static constexpr float largestFeature =
        static_cast<float>(NnueEvaluator::largestFeature) / NnueEvaluator::featureScale;

    template <std::size_t Size>
    static void addTo(std::array<float, Size>& sum, const std::array<float, Size>& part,
                      float factor)
    {
        for (std::size_t index = 0; index < Size; ++index)
            sum[index] += factor * part[index];
    }

    template <std::size_t Size>
    static float dot(const std::array<float, Size>& a, const std::array<float, Size>& b)
    {
        float sum = 0;
        for (std::size_t index = 0; index < Size; ++index)
            sum += a[index] * b[index];
        return sum;
    }

    // The lines are rounded as the engine rounds them, so that the fit allows for it.
    void publish()
    {
        m_weights = std::bit_cast<Weights>(m_numbers);
        for (Channels& line : m_weights.lines) {
            for (float& weight : line)
                weight = std::nearbyint(weight * NnueEvaluator::featureScale)
                         / NnueEvaluator::featureScale;
        }
    }

    // Fills m_features, and returns their scaled sum.
    Channels computeFeatures(const Sample& sample)
    {
        Channels sum{};
        m_features.resize(sample.groups.size());
        for (std::size_t index = 0; index < sample.groups.size(); ++index) {
            Channels features{};
            for (const int line : sample.groups[index].lines)
                addTo(features, m_weights.lines[line], 1);
            for (float& feature : features)
                feature = std::min(std::max(feature, 0.0F), largestFeature);
            addTo(sum, features,
                  NnueEvaluator::sumScale * static_cast<float>(sample.groups[index].cells));
            m_features[index] = features;
        }
        return sum;
    }

    // Fills m_moveErrors, and returns the gradient for the move weights.
    Channels computeMoveErrors(const Sample& sample, const Channels& moveWeights, Loss& loss)
    {
        Channels errors{};
        m_moveErrors.assign(sample.groups.size(), 0);
        if (sample.chosenGroup < 0)
            return errors;
        const float ofChosen = dot(m_features[sample.chosenGroup], moveWeights);
        float total = 0;
        for (std::size_t index = 0; index < sample.groups.size(); ++index) {
            if (const int moves = sample.groups[index].moves; moves > 0)
                total += m_moveErrors[index] =
                    static_cast<float>(moves)
                    * std::exp(
                        std::clamp(dot(m_features[index], moveWeights) - ofChosen, -30.0F, 30.0F));
        }
        loss.move += std::log(total);
        m_moveErrors[sample.chosenGroup] -= total;
        for (std::size_t index = 0; index < sample.groups.size(); ++index)
            addTo(errors, m_features[index], m_moveErrors[index] /= total);
        return errors;
    }

    void addLineGradients(const Sample& sample, const Channels& sumErrors,
                          const Channels& moveWeights)
    {
        for (std::size_t index = 0; index < sample.groups.size(); ++index) {
            Channels errors{};
            addTo(errors, sumErrors, sample.groups[index].cells);
            addTo(errors, moveWeights, m_moveErrors[index]);
            for (int channel = 0; channel < NnueEvaluator::channels; ++channel) {
                const float feature = m_features[index][channel];
                errors[channel] = feature * (largestFeature - feature) > 0 ? errors[channel] : 0;
            }
            for (const int line : sample.groups[index].lines)
                addTo(m_gradient.lines[line], errors, 1);
        }
    }

    int m_steps = 0;
    Numbers m_numbers{};
    Numbers m_mean{};
    Numbers m_square{};
    Weights m_weights{};
    Weights m_gradient{};
    std::vector<Channels> m_features;
    std::vector<float> m_moveErrors;
};

/// Returns the fitted weights, and reports each epoch's loss on standard error.
inline NetworkFit::Numbers fitNetwork(std::vector<Sample>& samples, int epochs)
{
    constexpr std::size_t batchSize = 256;
    constexpr float firstRate = 0.006F;
    Random random(1);
    const auto fit = std::make_unique<NetworkFit>(random);
    const auto count = static_cast<float>(samples.size());
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(std::span(samples));
        NetworkFit::Loss loss;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            fit->add(samples[index], loss);
            if ((index + 1) % batchSize == 0)
                fit->step(firstRate
                          * (1
                             - (static_cast<float>(epoch) + static_cast<float>(index) / count)
                                   / static_cast<float>(epochs)));
        }
        std::cerr << "epoch " << epoch + 1 << ": value loss " << loss.value / count
                  << ", move loss " << loss.move / count << '\n';
    }
    return fit->numbers();
}

} // namespace baibian::inarow
