#include "cli/tictactoe/gomocup.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::cli {
namespace {

using namespace std::chrono_literals;
using tictactoe::Mark;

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
      m_opponent(seed, m_tableBits)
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
    if (command == "BOARD") {
        m_arriving = Stones(m_stones.size());
        m_faultInBoard.clear();
        return {};
    }
    if (command == "RESTART" || command == "BEGIN" || command == "TURN" || command == "TAKEBACK")
        return act(command, rest);
    if (m_arriving)
        return readBoard(command, command + rest);
    constexpr std::size_t longestEcho = 40;
    return "UNKNOWN there is no command " + command.substr(0, longestEcho);
}

std::string GomocupEngine::start(const std::string& size, std::size_t numbers)
{
    const std::vector<int> sides = numbersIn(size);
    if (sides.size() != numbers || std::ranges::min(sides) < rowToWin
        || std::ranges::max(sides) > tictactoe::maxSide)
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
    m_arriving.reset();
    if (command == "BEGIN")
        return move();
    if (command == "RESTART") {
        std::ranges::fill(m_stones, std::nullopt);
        m_timeLeft = m_isClockTold ? m_timeLeft : m_matchTime;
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
    Stones stones = std::exchange(m_arriving, std::nullopt).value_or(Stones());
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
    m_arriving = std::move(stones);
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
        m_isClockTold = true;
    } else if (key == "RULE") {
        m_rule = *value;
    } else if (key == "MAX_MEMORY") {
        // The transposition table gets at most a quarter of the allowed memory.
        int bits = usualTableBits;
        while (*value > 0 && bits > 12 && (std::int64_t{32} << bits) > *value)
            --bits;
        if (std::exchange(m_tableBits, bits) != bits) {
            m_opponent = tictactoe::MoveChooser(m_seed, bits);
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
    tictactoe::Board board(m_variant);
    board.play(0);
    SearchBudget budget;
    m_opponent.choose(board, tictactoe::Difficulty::Strong, budget);
}

std::string GomocupEngine::move(std::optional<int> opponentsCell)
{
    using Clock = std::chrono::steady_clock;
    const auto begun = Clock::now();
    if (m_rule != 0)
        return "ERROR only rule 0 is supported: five or more in a row";
    if (opponentsCell)
        m_stones[*opponentsCell] = Mark::O;
    m_isClockTold = false;
    tictactoe::Board board(m_variant);
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        if (const auto mark = m_stones[cell])
            board.put(cell, *mark);
    }
    if (board.markCount() == m_variant.cells())
        return "ERROR the board is full";

    SearchBudget budget([this, deadline = begun + timeForMove()] {
        return Clock::now() >= deadline || m_mustStop();
    });
    const int cell = m_opponent.choose(board, tictactoe::Difficulty::Master, budget);
    m_stones[cell] = Mark::X;
    if (m_timeLeft)
        *m_timeLeft -= std::chrono::ceil<Milliseconds>(Clock::now() - begun);
    return numberText(cell % m_variant.width) + ',' + numberText(cell / m_variant.width);
}

GomocupEngine::Milliseconds GomocupEngine::timeForMove() const
{
    constexpr int movesToProvideFor = 15;
    const Milliseconds share =
        m_timeLeft ? std::min(m_turnTime, *m_timeLeft / movesToProvideFor) : m_turnTime;
    // Some time is held back for the pipe and for a busy machine.
    return share - std::min(share / 8 + 3ms, 100ms);
}

} // namespace baibian::cli
