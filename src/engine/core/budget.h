#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace baibian {

/// Tells a search when to give up. The engine has no clock, so the caller decides what "over"
/// means: a deadline, a stop token, or both.
class Budget {
public:
    /// A budget that never runs out.
    Budget() = default;
    explicit Budget(std::function<bool()> isOver) : m_isOver(std::move(isOver)) {}

    /// One that also tells how much of it is gone: it is over at 1.
    static Budget gauged(std::function<double()> share)
    {
        Budget budget([share] { return share() >= 1; });
        budget.m_share = std::move(share);
        return budget;
    }

    /// From 0 to 1, for a search that plans its work. Nothing unless it is gauged.
    std::optional<double> shareSpent() const
    {
        return m_share ? std::optional(m_share()) : std::nullopt;
    }

    /// Accounts for one step of a search. False means: stop now.
    bool spend() { return m_steps++ % stepsBetweenPolls == 0 ? check() : !m_spent; }

    /// The same for a long step, which is worth asking the caller about.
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
