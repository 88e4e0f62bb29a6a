#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace baibian {

/// Tells a search when to give up. The caller supplies the test, which may be a deadline, a stop
/// token or both, so that searches never read a clock themselves.
class SearchBudget {
public:
    /// Makes a budget that never runs out.
    SearchBudget() = default;
    explicit SearchBudget(std::function<bool()> isOver) : m_isOver(std::move(isOver)) {}

    /// Makes a budget that reports the fraction of it that is spent, and that runs out at 1.
    static SearchBudget withProgress(std::function<double()> share)
    {
        SearchBudget budget([share] { return share() >= 1; });
        budget.m_share = std::move(share);
        return budget;
    }

    /// Returns a number from 0 to 1, or std::nullopt unless withProgress() made this budget.
    std::optional<double> fractionSpent() const
    {
        return m_share ? std::optional(m_share()) : std::nullopt;
    }

    /// Counts one short step of a search, and returns false if the search must stop.
    bool spend() { return m_steps++ % stepsBetweenPolls == 0 ? check() : !m_spent; }

    /// Asks the caller's test right now, and returns false if the search must stop.
    bool check()
    {
        m_spent = m_spent || (m_isOver && m_isOver());
        return !m_spent;
    }

    bool isSpent() const { return m_spent; }

private:
    static constexpr std::uint64_t stepsBetweenPolls = 1024;

    std::function<bool()> m_isOver;
    std::function<double()> m_share;
    std::uint64_t m_steps = 0;
    bool m_spent = false;
};

} // namespace baibian
