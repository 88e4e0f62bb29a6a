#pragma once

#include "engine/tictactoe/move_chooser.h"

#include <chrono>
#include <string>

namespace baibian::cli {

/// The engine's side of the Gomocup protocol for gomoku programs. Its messages are for programs,
/// and are not translated.
class GomocupEngine {
public:
    /// A search ends early when `mustStop` returns true.
    GomocupEngine(std::uint64_t seed, std::function<bool()> mustStop);

    /// Handles one line from the manager, and returns the reply, or an empty string if none is due.
    std::string answer(std::string_view line);
    static bool isEnd(std::string_view line);

private:
    using Milliseconds = std::chrono::milliseconds;
    // The engine's own stones are stored as X.
    using Stones = std::vector<std::optional<tictactoe::Mark>>;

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
    tictactoe::MoveChooser m_opponent;
    tictactoe::BoardVariant m_variant;
    Stones m_stones; // It is empty until the START command.
    // This collects the stones between the BOARD and DONE commands.
    std::optional<Stones> m_arriving;
    std::string m_faultInBoard;

    Milliseconds m_turnTime{1000};
    std::optional<Milliseconds> m_matchTime;
    std::optional<Milliseconds> m_timeLeft;
    bool m_isClockTold = false; // It is true if the manager has sent TIME_LEFT since the last move.
    std::int64_t m_rule = 0;
};

} // namespace baibian::cli
