#pragma once

#include "files/core/saved_game.h"

#include <QJsonArray>

namespace baibian {

template <GameRules Rules>
HistoryStep<std::string> stepAsText(const HistoryStep<typename Rules::Move>& step)
{
    HistoryStep<std::string> text{{}, step.author, step.time};
    for (const auto& move : step.moves)
        text.moves.push_back(Rules::moveText(move));
    return text;
}

/// Turns an attempt's steps into JSON. It remembers its last result and converts only the steps
/// that differ, which keeps the saving of a very long game fast.
template <GameRules Rules>
class IncrementalHistoryEncoder {
public:
    using Steps = std::vector<HistoryStep<typename Rules::Move>>;

    IncrementalHistoryEncoder() = default;
    /// Starts with steps whose JSON is already known.
    IncrementalHistoryEncoder(Steps steps, QJsonArray json)
        : m_steps(std::move(steps)), m_json(std::move(json))
    {
    }

    QJsonArray encode(const Steps& steps)
    {
        const auto firstNew = std::ranges::mismatch(steps, m_steps).in1;
        m_steps.resize(firstNew - steps.begin());
        while (m_json.size() > std::ssize(m_steps))
            m_json.removeLast();
        for (auto step = firstNew; step != steps.end(); ++step) {
            m_steps.push_back(*step);
            m_json.append(SavedAttempt::stepToJson(stepAsText<Rules>(*step)));
        }
        return m_json;
    }

private:
    Steps m_steps;
    QJsonArray m_json;
};

} // namespace baibian
