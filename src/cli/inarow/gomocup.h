#pragma once

#include "engine/inarow/best_move_finder.h"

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
    using Stones = std::vector<std::optional<inarow::Mark>>;

    std::string start(const std::string& size, std::size_t numbers);
    std::string act(const std::string& command, const std::string& place);
    std::string readBoard(const std::string& command, const std::string& line);
    std::string readSwap2Board(const std::string& command, const std::string& line);
    void takeInfo(const std::string& setting);
    std::optional<int> cellAt(const std::vector<int>& numbers) const;
    void warmUp();
    std::string move(std::optional<int> opponentsCell = {});
    std::string answerSwap2(const std::vector<int>& cells);
    std::optional<inarow::Rule> rule() const;
    std::string textOf(int cell) const;
    /// Calls `search` with the budget for one move, and takes its time off the clock.
    std::string timed(const std::function<std::string(SearchBudget&)>& search);
    Milliseconds timeForMove() const;

    std::uint64_t m_seed;
    std::function<bool()> m_mustStop;
    int m_tableBits;
    inarow::BestMoveFinder m_finder;
    inarow::BoardVariant m_variant;
    Stones m_stones; // It is empty until the START command.
    // This collects the stones between the BOARD and DONE commands.
    std::optional<Stones> m_boardBeingRead;
    std::string m_faultInBoard;
    // This collects the cells between the SWAP2BOARD and DONE commands.
    std::optional<std::vector<int>> m_swap2Cells;

    Milliseconds m_turnTime{1000};
    std::optional<Milliseconds> m_matchTime;
    std::optional<Milliseconds> m_timeLeft;
    bool m_hasTimeLeftInfo =
        false; // It is true if the manager has sent TIME_LEFT since the last move.
    std::int64_t m_rule = 0;
};

/// Answers the manager on standard input and output until it sends END.
void runGomocupEngine(std::uint64_t seed);

} // namespace baibian::cli
