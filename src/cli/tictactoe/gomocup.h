#pragma once

#include "engine/tictactoe/opponent.h"

#include <chrono>
#include <string>

namespace baibian::cli {

/// The engine's side of the Gomocup protocol, a line at a time. Its words are for programs, and so
/// are not translated.
class Gomocup {
public:
    /// `mustStop` ends a search early.
    Gomocup(std::uint64_t seed, std::function<bool()> mustStop);

    /// Empty if the line needs no answer.
    std::string answer(std::string_view line);
    static bool isEnd(std::string_view line);

private:
    using Milliseconds = std::chrono::milliseconds;
    using Stones = std::vector<std::optional<tictactoe::Mark>>; // The engine is X.

    std::string start(const std::string& size, std::size_t numbers);
    std::string act(const std::string& command, const std::string& place);
    std::string readBoard(const std::string& command, const std::string& line);
    void takeInfo(const std::string& setting);
    std::optional<int> cellAt(const std::vector<int>& numbers) const;
    void warmUp();
    std::string move(std::optional<int> opponentsCell = {});
    Milliseconds timeForMove() const;

    std::uint64_t m_seed;
    std::function<bool()> m_mustStop;
    int m_tableBits;
    tictactoe::Opponent m_opponent;
    tictactoe::Variant m_variant;
    Stones m_stones;                  // Empty before START.
    std::optional<Stones> m_arriving; // Between BOARD and DONE.
    std::string m_faultInBoard;

    Milliseconds m_turnTime{1000};
    std::optional<Milliseconds> m_matchTime;
    std::optional<Milliseconds> m_timeLeft;
    bool m_isClockTold = false; // Since the last move.
    std::int64_t m_rule = 0;
};

} // namespace baibian::cli
