#include "cli/inarow/gomocup.h"

#include "cli/inarow/stdin_line_reader.h"
#include "engine/core/text.h"
#include "engine/inarow/swap2_strategy.h"

#include <algorithm>
#include <cstdio>

namespace baibian::cli {
namespace {

using namespace std::chrono_literals;
using inarow::Mark;

constexpr int rowToWin = 5;
constexpr int usualTableBits = 21;

// Splits a line into its first word and the rest, both in capitals. Anything but printable ASCII
// counts as a space.
std::pair<std::string, std::string> firstWordOf(std::string_view line)
{
    std::string plain(line);
    for (char& letter : plain) {
        if (letter <= ' ' || letter > '~')
            letter = ' ';
        else if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
    }
    plain.erase(0, plain.find_first_not_of(' '));
    const std::size_t end = std::min(plain.find(' '), plain.size());
    return {plain.substr(0, end), plain.substr(end)};
}

// Parses comma-separated numbers, and returns none if the text contains anything else.
std::vector<int> numbersIn(const std::string& text)
{
    std::vector<int> numbers;
    for (const std::string& part : split(text, ',')) {
        const auto [word, rest] = firstWordOf(part);
        const auto number = parseNumber<int>(word);
        if (!number || !firstWordOf(rest).first.empty())
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

GomocupEngine::GomocupEngine(std::uint64_t seed, std::function<bool()> mustStop)
    : m_seed(seed),
      m_mustStop(std::move(mustStop)),
      m_tableBits(usualTableBits),
      m_finder(seed, m_tableBits)
{
}

bool GomocupEngine::isEnd(std::string_view line)
{
    return firstWordOf(line).first == "END";
}

std::string GomocupEngine::answer(std::string_view line)
{
    const auto [command, rest] = firstWordOf(line);
    if (command.empty() || command == "END")
        return {};
    if (command == "INFO") {
        takeInfo(rest);
        return {};
    }
    if (command == "START" || command == "RECTSTART")
        return start(rest, command == "START" ? 1 : 2);
    if (command == "ABOUT")
        return R"(name="Baibian", version=")" BAIBIAN_VERSION "\"";
    if (command == "SWAP2BOARD") {
        m_boardBeingRead.reset();
        m_swap2Cells.emplace();
        m_faultInBoard.clear();
        return {};
    }
    if (command == "BOARD") {
        m_swap2Cells.reset();
        m_boardBeingRead = Stones(m_stones.size());
        m_faultInBoard.clear();
        return {};
    }
    if (command == "RESTART" || command == "BEGIN" || command == "TURN" || command == "TAKEBACK")
        return act(command, rest);
    if (m_swap2Cells)
        return readSwap2Board(command, command + rest);
    if (m_boardBeingRead)
        return readBoard(command, command + rest);
    constexpr std::size_t longestEcho = 40;
    return "UNKNOWN there is no command " + command.substr(0, longestEcho);
}

std::string GomocupEngine::start(const std::string& size, std::size_t numbers)
{
    const std::vector<int> sides = numbersIn(size);
    if (sides.size() != numbers)
        return numbers == 1 ? "ERROR START needs one number, such as START 15"
                            : "ERROR RECTSTART needs width,height";
    if (std::ranges::min(sides) < rowToWin || std::ranges::max(sides) > inarow::maxSide)
        return "ERROR each side of the board must be from 5 to 20";
    m_variant = {sides.front(), sides.back(), rowToWin};
    m_stones.resize(m_variant.cells());
    warmUp();
    return act("RESTART", {});
}

std::string GomocupEngine::act(const std::string& command, const std::string& place)
{
    if (m_stones.empty())
        return "ERROR START has to come first";
    m_swap2Cells.reset();
    m_boardBeingRead.reset();
    if (command == "BEGIN")
        return move();
    if (command == "RESTART") {
        std::ranges::fill(m_stones, std::nullopt);
        m_timeLeft = m_hasTimeLeftInfo ? m_timeLeft : m_matchTime;
        return "OK";
    }

    const std::vector<int> numbers = numbersIn(place);
    const auto cell = numbers.size() == 2 ? cellAt(numbers) : std::nullopt;
    if (!cell)
        return "ERROR " + command + " needs x,y on the board";
    if (command == "TAKEBACK")
        return std::exchange(m_stones[*cell], std::nullopt) ? "OK" : "ERROR that cell is empty";
    if (m_stones[*cell])
        return "ERROR that cell is taken";
    return move(cell);
}

// Reads one line of a BOARD command. An error is reported only at DONE, since the manager expects
// one reply for the whole board.
std::string GomocupEngine::readBoard(const std::string& command, const std::string& line)
{
    Stones stones = std::exchange(m_boardBeingRead, std::nullopt).value_or(Stones());
    if (command == "DONE") {
        if (m_stones.empty())
            return "ERROR START has to come first";
        if (!m_faultInBoard.empty())
            return "ERROR " + m_faultInBoard;
        m_stones = stones;
        return move();
    }
    const std::vector<int> numbers = numbersIn(line);
    const auto cell = numbers.size() == 3 ? cellAt(numbers) : std::nullopt;
    if (!cell || (numbers[2] != 1 && numbers[2] != 2))
        m_faultInBoard = "each line of BOARD needs x,y on the board, and then 1 or 2";
    else if (std::exchange(stones[*cell], numbers[2] == 1 ? Mark::X : Mark::O))
        m_faultInBoard = "BOARD has two stones on one cell";
    m_boardBeingRead = std::move(stones);
    return {};
}

std::string GomocupEngine::readSwap2Board(const std::string& command, const std::string& line)
{
    std::vector<int> cells = std::exchange(m_swap2Cells, std::nullopt).value_or(std::vector<int>());
    if (command == "DONE") {
        if (m_stones.empty())
            return "ERROR START has to come first";
        if (m_faultInBoard.empty() && !cells.empty() && cells.size() != 3 && cells.size() != 5)
            m_faultInBoard = "SWAP2BOARD needs no, three or five stones";
        return m_faultInBoard.empty() ? answerSwap2(cells) : "ERROR " + m_faultInBoard;
    }
    const std::vector<int> numbers = numbersIn(line);
    const auto cell = numbers.size() == 2 ? cellAt(numbers) : std::nullopt;
    if (!cell || std::ranges::count(cells, *cell) > 0)
        m_faultInBoard = "each line of SWAP2BOARD needs x,y of a free cell";
    else
        cells.push_back(*cell);
    m_swap2Cells = std::move(cells);
    return {};
}

void GomocupEngine::takeInfo(const std::string& setting)
{
    const auto [key, text] = firstWordOf(setting);
    const auto value = parseNumber<std::int64_t>(firstWordOf(text).first);
    if (!value)
        return;
    const Milliseconds time(std::clamp<std::int64_t>(*value, 0, INT32_MAX));
    if (key == "TIMEOUT_TURN") {
        m_turnTime = time;
    } else if (key == "TIMEOUT_MATCH") {
        m_matchTime = m_timeLeft = time > 0ms ? std::optional(time) : std::nullopt;
    } else if (key == "TIME_LEFT") {
        m_timeLeft = time;
        m_hasTimeLeftInfo = true;
    } else if (key == "RULE") {
        m_rule = *value;
        warmUp();
    } else if (key == "MAX_MEMORY") {
        // The transposition table gets at most a quarter of the allowed memory.
        int bits = usualTableBits;
        while (*value > 0 && bits > 12 && (std::int64_t{32} << bits) > *value)
            --bits;
        if (std::exchange(m_tableBits, bits) != bits) {
            m_finder = inarow::BestMoveFinder(m_seed, bits);
            warmUp();
        }
    }
}

std::optional<int> GomocupEngine::cellAt(const std::vector<int>& numbers) const
{
    if (m_stones.empty() || !m_variant.contains(numbers[0], numbers[1]))
        return std::nullopt;
    return numbers[1] * m_variant.width + numbers[0];
}

// Builds the search tables in advance, so that this does not use up the first move's time.
void GomocupEngine::warmUp()
{
    if (m_stones.empty())
        return;
    m_variant.rule = rule().value_or(inarow::Rule::Freestyle);
    SearchBudget budget;
    m_finder.search(inarow::Board(m_variant), {.depth = 1}, budget);
}

std::optional<inarow::Rule> GomocupEngine::rule() const
{
    // The number is a set of bits: 1 for exactly five, and 4 for renju, which includes that for
    // Black.
    if (m_rule == 4 || m_rule == 5)
        return inarow::Rule::Renju;
    if (m_rule == 1)
        return inarow::Rule::Standard;
    return m_rule == 0 ? std::optional(inarow::Rule::Freestyle) : std::nullopt;
}

std::string GomocupEngine::textOf(int cell) const
{
    return numberText(cell % m_variant.width) + ',' + numberText(cell / m_variant.width);
}

std::string GomocupEngine::timed(const std::function<std::string(SearchBudget&)>& search)
{
    using Clock = std::chrono::steady_clock;
    const auto begun = Clock::now();
    if (!rule())
        return "ERROR only the rules 0, 1 and 4 are supported";
    m_hasTimeLeftInfo = false;
    SearchBudget budget([this, deadline = begun + timeForMove()] {
        return Clock::now() >= deadline || m_mustStop();
    });
    const std::string reply = search(budget);
    if (m_timeLeft)
        *m_timeLeft -= std::chrono::ceil<Milliseconds>(Clock::now() - begun);
    return reply;
}

std::string GomocupEngine::move(std::optional<int> opponentsCell)
{
    return timed([&](SearchBudget& budget) -> std::string {
        if (opponentsCell)
            m_stones[*opponentsCell] = Mark::O;
        // The engine has Black unless the opponent has more stones.
        const bool isBlack =
            std::ranges::count(m_stones, Mark::X) >= std::ranges::count(m_stones, Mark::O);
        inarow::Board board(m_variant);
        for (int cell = 0; cell < m_variant.cells(); ++cell) {
            if (const auto mark = m_stones[cell])
                board.put(cell, isBlack ? *mark : otherThan(*mark));
        }
        board.setTurn(isBlack ? Mark::X : Mark::O);
        if (board.markCount() == m_variant.cells())
            return "ERROR the board is full";
        if (board.isFinished() && !board.winner())
            return "ERROR every free cell is forbidden";
        const int cell = m_finder.bestMove(board, budget);
        m_stones[cell] = Mark::X;
        return textOf(cell);
    });
}

// The reply is three stones to an empty board. Otherwise it is SWAP to take Black, one move to take
// White, or two stones to leave the choice to the opponent.
std::string GomocupEngine::answerSwap2(const std::vector<int>& cells)
{
    return timed([&](SearchBudget& budget) {
        using Choice = inarow::Swap2::Choice;
        inarow::Board board(m_variant);
        for (const int cell : cells)
            board.play(cell);
        const auto choice = cells.empty()
                                ? Choice::LayTwoMore
                                : chooseInSwap2(board, cells.size() == 3, m_finder, budget);
        std::vector<int> added;
        if (choice == Choice::LayTwoMore)
            added = balancedStones(board, cells.empty() ? 3 : 2, m_finder, budget);
        else if (choice == Choice::TakeWhite)
            added = {m_finder.bestMove(board, budget)};

        std::vector<std::string> words;
        for (const int cell : added) {
            board.play(cell);
            words.push_back(textOf(cell));
        }
        // If the opponent goes on with a move of White's, the engine has Black.
        for (int cell = 0; cell < m_variant.cells(); ++cell) {
            const auto mark = board.at(cell);
            m_stones[cell] = mark && choice == Choice::TakeWhite ? otherThan(*mark) : mark;
        }
        return words.empty() ? "SWAP" : join(words, ' ');
    });
}

GomocupEngine::Milliseconds GomocupEngine::timeForMove() const
{
    constexpr int movesToProvideFor = 15;
    const Milliseconds share =
        m_timeLeft ? std::min(m_turnTime, *m_timeLeft / movesToProvideFor) : m_turnTime;
    // Some time is held back for the pipe and for a busy machine.
    return share - std::min(std::clamp(share / 8 + 3ms, 20ms, 100ms), share / 2);
}

void runGomocupEngine(std::uint64_t seed)
{
    StdinLineReader lines(GomocupEngine::isEnd);
    // A search goes on for 700 ms after END, so that a script which ends in END still gets a good
    // move.
    GomocupEngine engine(seed, [&] { return lines.endedBefore(700ms); });
    while (const auto line = lines.take()) {
        if (const std::string answer = engine.answer(*line); !answer.empty()) {
            std::puts(answer.c_str());
            std::fflush(stdout);
        }
    }
}

} // namespace baibian::cli
