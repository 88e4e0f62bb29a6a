// The computer chooses by a beam search over the pieces that it can see. For each further piece it
// tries every place in each of the best few wells so far, and keeps the best few results. A well is
// judged by its shape, plus the worth of the clears on the way to it. The move played is the first
// of the best line.

#include "engine/falling/versus_bot.h"

#include "engine/core/bits.h"
#include "engine/core/random.h"
#include "engine/falling/versus_evaluation.h"

#include <algorithm>

namespace baibian::falling {
namespace {

struct BotLevel {
    int pieceMs;
    int mistakePercent;
    PlayStyle style;
    bool usesHold;
    int depth; ///< The search places this many pieces.
    std::size_t beamWidth;
};

constexpr std::array<BotLevel, highestComputerLevel> botLevels{{
    {2000, 25, PlayStyle::Tidy, false, 1, 1},
    {1400, 8, PlayStyle::Tidy, false, 1, 1},
    {1100, 4, PlayStyle::Tidy, true, 2, 4},
    {800, 1, PlayStyle::Attacking, true, 2, 4},
    {600, 0, PlayStyle::Attacking, true, 3, 8},
    {430, 0, PlayStyle::Attacking, true, 5, 20},
}};

struct BeamNode {
    Well well;
    std::size_t next = 0; ///< This is the index of the piece that comes next.
    std::optional<PieceKind> held;
    ClearStreak streak;
    int waitingRows = 0;
    int risenRows = 0; ///< These garbage rows have come in under the well. Their holes are unknown.
    int reward = 0;    ///< This is the worth of the clears so far.
    int value = 0;
    std::optional<Move> firstMove;
};

// Adds a node for each place of one piece. `rest` has the well without it, and the pieces after it.
void addPlacements(PieceKind kind, bool usesHold, const BeamNode& rest, PlayStyle style,
                   std::vector<BeamNode>& nodes)
{
    const int height = rest.well.height() + rest.risenRows + rest.waitingRows;
    for (const auto& [piece, lastAction] : placements(rest.well, spawned(kind))) {
        BeamNode& node = nodes.emplace_back(rest);
        const int rows = countBits(node.well.lock(piece));
        const ClearResult clear = node.streak.add({.rows = rows,
                                                   .spin = spinOf(rest.well, piece, lastAction),
                                                   .isPerfect = node.well.height() == 0});
        node.waitingRows = std::max(0, node.waitingRows - attackOf(clear));
        node.risenRows += rows == 0 ? std::exchange(node.waitingRows, 0) : 0;
        node.reward += valueOfClear(clear, kind, height, style);
        node.value =
            node.reward + valueOfStack(node.well, node.risenRows + node.waitingRows, style);
        if (!node.firstMove)
            node.firstMove = Move{piece, usesHold, rows > 0 ? lastAction : LastAction::Moved};
    }
}

std::vector<BeamNode> childrenOf(std::span<const BeamNode> beam, std::span<const PieceKind> pieces,
                                 const BotLevel& level)
{
    constexpr std::size_t usualChildren = 72;
    std::vector<BeamNode> children;
    children.reserve(usualChildren * beam.size());
    for (BeamNode rest : beam) {
        const PieceKind current = pieces[rest.next++];
        addPlacements(current, false, rest, level.style, children);
        const PieceKind swapped = rest.held ? *rest.held : pieces[rest.next++];
        rest.held = current;
        if (level.usesHold && swapped != current)
            addPlacements(swapped, true, rest, level.style, children);
    }
    return children;
}

// Returns the best nodes, the best first. Of those that only differ in their order of moves, it
// keeps one.
std::vector<BeamNode> bestOf(const std::vector<BeamNode>& nodes, std::size_t count)
{
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(nodes.size());
    for (const BeamNode& node : nodes)
        order.emplace_back(-node.value, order.size());
    const auto candidates = static_cast<std::ptrdiff_t>(std::min(order.size(), 3 * count));
    std::ranges::partial_sort(order, order.begin() + candidates);

    std::vector<BeamNode> best;
    for (std::ptrdiff_t rank = 0; rank < candidates && best.size() < count; ++rank) {
        const BeamNode& node = nodes[order[rank].second];
        if (best.empty() || best.back().well != node.well || best.back().held != node.held)
            best.push_back(node);
    }
    return best;
}

/// One well that the computer plays without a window.
struct BotSeat {
    BotSeat(const Position& start, int level)
        : bot(level), controller(start), autopilot(bot.pieceTime()), plan(bot.choose(start))
    {
        controller.setHandling(VersusBot::handling());
    }

    /// Runs one tick, and returns the moves that it made.
    std::vector<Move> tick()
    {
        autopilot.tick(controller, plan);
        controller.tick();
        std::vector<Move> moves = controller.takeMoves();
        if (!moves.empty())
            plan = bot.choose(controller.position());
        return moves;
    }

    VersusBot bot;
    InputController controller;
    Autopilot autopilot;
    RankedPlacements plan;
};

} // namespace

VersusBot::VersusBot(int level) : m_level(std::clamp(level, 1, highestComputerLevel)) {}

std::chrono::milliseconds VersusBot::pieceTime() const
{
    return std::chrono::milliseconds(botLevels.at(m_level - 1).pieceMs);
}

RankedPlacements VersusBot::choose(const Position& position) const
{
    const BotLevel& level = botLevels.at(m_level - 1);
    std::vector<PieceKind> pieces = position.upcoming(position.rules().preview);
    pieces.insert(pieces.begin(), position.current);
    std::vector<BeamNode> beam{{.well = position.well(),
                                .held = position.held,
                                .streak = position.stats.streak,
                                .waitingRows = position.waitingRows()}};

    // A mistake is one of the next best places for the current piece alone.
    constexpr std::size_t mistakeChoices = 8;
    Random random(Random(position.seed).next() + static_cast<std::uint64_t>(position.stats.pieces));
    if (random.below(100) < level.mistakePercent) {
        beam = bestOf(childrenOf(beam, pieces, level), mistakeChoices);
        if (beam.size() > 1)
            return {.exactMove =
                        beam[1 + random.below(static_cast<int>(beam.size()) - 1)].firstMove};
    } else {
        for (int depth = 0; depth < level.depth; ++depth) {
            if (auto best = bestOf(childrenOf(beam, pieces, level), level.beamWidth); !best.empty())
                beam = std::move(best);
        }
    }
    return {.exactMove = beam.empty() ? std::nullopt : beam.front().firstMove};
}

std::optional<Side> playRound(std::uint64_t seed, std::array<int, 2> levels,
                              std::chrono::milliseconds timeLimit)
{
    GameState state = GameState::newMatch(seed, {});
    std::array seats{BotSeat(state.position(Side::Own), levels[0]),
                     BotSeat(state.position(Side::Rival), levels[1])};
    for (auto time = timeLimit; time.count() > 0 && !state.roundWinner(); time -= tickTime) {
        for (const Side side : sides) {
            for (const Move& move : seats[indexOf(side)].tick()) {
                state = state.after({move, side}).value_or(state);
                seats[indexOf(opponentOf(side))].controller.setWaitingAttacks(
                    state.position(opponentOf(side)).waitingAttacks);
            }
        }
    }
    return state.roundWinner();
}

Position playAlone(std::uint64_t seed, int level, int pieces)
{
    BotSeat seat(GameState::newMatch(seed, {}).own, level);
    const Position& position = seat.controller.position();
    while (!position.isFinished() && position.stats.pieces < pieces)
        seat.tick();
    return position;
}

} // namespace baibian::falling
