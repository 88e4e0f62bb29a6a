#include "engine/falling/notation.h"

#include "engine/core/text.h"

#include <algorithm>
#include <climits>

namespace baibian::falling {
namespace {

// Reads comma-separated fields. A missing or invalid field gives a default value, so the caller
// validates by writing the result out again and comparing the texts.
class FieldReader {
public:
    explicit FieldReader(std::string_view text) : m_fields(split(text, ',')) {}

    std::string word() { return m_next < m_fields.size() ? m_fields[m_next++] : std::string(); }
    std::optional<PieceKind> kind() { return kindOfLetter(word()[0]); }
    bool flag() { return number(0, 1) == 1; }
    Time time() { return Time(number(0, 1'000'000)); }
    std::size_t remaining() const { return m_fields.size() - m_next; }
    /// Reads a counter, limited so that no score can overflow.
    std::int64_t count() { return number<std::int64_t>(0, 1'000'000'000'000); }

    template <class Number>
    Number number(Number least, Number most)
    {
        return std::clamp(parseNumber<Number>(word()).value_or(least), least, most);
    }

private:
    std::vector<std::string> m_fields;
    std::size_t m_next = 0;
};

template <class... Numbers>
std::string numbersText(Numbers... numbers)
{
    return join({numberText(static_cast<std::int64_t>(numbers))...}, ',');
}

Move readMove(FieldReader& fields)
{
    return {{fields.kind().value_or(PieceKind::I), fields.number(0, 3),
             fields.number(-2, wellWidth), fields.number(-2, wellRows)},
            fields.flag(),
            static_cast<LastAction>(fields.number(0, 2)),
            fields.number(0, wellRows),
            fields.number(0, wellRows)};
}

std::string placementText(const Move& move)
{
    return std::string{letterOf(move.piece.kind), ','}
           + numbersText(move.piece.turns, move.piece.x, move.piece.y, move.usedHold,
                         move.lastAction, move.softRows, move.hardRows);
}

// Returns the fields that only some games need, or an empty text if all of them are 0 or empty.
std::string optionalFieldsText(const Position& position)
{
    std::vector<std::string> attacks;
    std::ranges::transform(position.waitingAttacks, std::back_inserter(attacks), numberText<int>);
    const Task task = position.task.value_or(Task{.count = 0});
    const GameStats& stats = position.stats;
    const std::string text =
        join({numbersText(stats.keys, stats.finesseFaults), lettersOf(position.queue),
              numbersText(task.kind, task.count, position.isTaskDone, position.isOutOfPieces,
                          position.holesDrawn, stats.rowsSent),
              join(attacks, '/')},
             ',');
    return text.find_first_not_of("0,") == std::string::npos ? std::string() : ',' + text;
}

void readOptionalFields(FieldReader& fields, Position& position)
{
    position.stats.keys = fields.count();
    position.stats.finesseFaults = fields.count();
    position.queue =
        parseQueue(fields.word().substr(0, longestQueue)).value_or(std::vector<PieceKind>());
    const Task task{static_cast<Task::Kind>(fields.number<int>(0, Task::Garbage)),
                    fields.number(0, mostGarbageRows)};
    position.task = task.count > 0 ? std::optional(task) : std::nullopt;
    position.isTaskDone = fields.flag();
    position.isOutOfPieces = fields.flag();
    position.holesDrawn = fields.number(0, INT_MAX / 2);
    position.stats.rowsSent = fields.count();
    for (const std::string& rows : split(fields.word(), '/'))
        position.receiveAttack(parseNumber<int>(rows).value_or(0));
}

// The optional fields come before the last two, so that a text that is cut short is never valid.
std::string positionText(const Position& position)
{
    const GameStats& stats = position.stats;
    return join(
        {std::string(position.mode->name),
         numberText(position.seed),
         numbersText(position.startLevel, position.dealt, stats.score, stats.rows, stats.pieces,
                     stats.quads, stats.spins, stats.longestCombo, stats.streak.clearsInARow,
                     stats.streak.lastClearWasDifficult, position.hasToppedOut),
         stackText(position.stack) + optionalFieldsText(position),
         {position.held ? letterOf(*position.held) : emptyCell},
         {letterOf(position.current)}},
        ',');
}

// Whether the position has just those of the optional parts that its mode uses.
bool suitsItsMode(const Position& position)
{
    const ModeId mode = position.mode->id;
    const bool hasGarbageTask = position.task && position.task->kind == Task::Garbage;
    const bool hasPuzzleTask = position.task && !hasGarbageTask;
    return hasGarbageTask == (mode == ModeId::Dig) && hasPuzzleTask == (mode == ModeId::Puzzle)
           && (position.rules().hasHold || !position.held)
           && (position.queue.empty() || !position.mode->hasGravity)
           && (position.waitingAttacks.empty() || mode == ModeId::Versus)
           && (!position.isOutOfPieces || mode == ModeId::Puzzle)
           && (!position.isTaskDone || position.task || position.mode->timeLimit)
           && (!hasGarbageTask || position.holesDrawn <= position.task.value_or(Task()).count);
}

std::optional<Position> readPosition(std::string_view text)
{
    FieldReader fields(text);
    const Mode* mode = modeNamed(fields.word());
    if (mode == nullptr)
        return std::nullopt;

    const auto seed = fields.number<std::uint64_t>(0, UINT64_MAX);
    Position position(*mode, seed, fields.number(1, mode->highestStartLevel));
    position.dealt = fields.count();
    position.stats = {fields.count(),
                      fields.count(),
                      fields.count(),
                      fields.count(),
                      fields.count(),
                      fields.count(),
                      {fields.count(), fields.flag()}};
    position.hasToppedOut = fields.flag();
    position.stack = parseStack(fields.word());
    position.stack.clearFullRows();
    if (fields.remaining() > 2)
        readOptionalFields(fields, position);
    position.held = fields.kind();
    position.current = fields.kind().value_or(PieceKind::I);

    const bool isPossible =
        suitsItsMode(position)
        && (position.isFinished() || position.well().fits(spawned(position.current)));
    return isPossible ? std::optional(position) : std::nullopt;
}

constexpr std::string_view timeUpText = "time";
constexpr std::string_view nextRoundText = "round";
constexpr std::string_view rivalPrefix = "rival:";

} // namespace

std::string gameText(const GameState& state)
{
    if (!state.match)
        return positionText(state.own);
    const GameState::Match& match = *state.match;
    return join({positionText(state.own), positionText(match.rival),
                 numberText(match.seed) + ','
                     + numbersText(match.terms.computerLevel, match.terms.handicap, match.wins[0],
                                   match.wins[1])},
                '+');
}

std::optional<GameState> parseGame(std::string_view text)
{
    const std::vector<std::string> parts = split(text, '+');
    const auto own = readPosition(parts.front());
    if (!own)
        return std::nullopt;

    GameState state(*own);
    if (own->mode->id == ModeId::Versus) {
        const auto rival = parts.size() == 3 ? readPosition(parts[1]) : std::nullopt;
        if (!rival || rival->mode != own->mode)
            return std::nullopt;
        FieldReader fields(parts[2]);
        const auto seed = fields.number<std::uint64_t>(0, UINT64_MAX);
        state.match = {*rival,
                       {fields.number(0, highestComputerLevel),
                        fields.number(-largestHandicap, largestHandicap)},
                       seed,
                       {fields.number(0, roundsToWin), fields.number(0, roundsToWin)}};
    }
    return gameText(state) == text ? std::optional(state) : std::nullopt;
}

std::string moveText(const GameStep& move)
{
    if (move.kind != GameStep::Kind::Lock)
        return std::string(move.kind == GameStep::Kind::TimeUp ? timeUpText : nextRoundText);
    const Move& locked = move.move;
    const bool hasKeys = locked.keys > 0 || locked.isFinesseFault;
    return std::string(move.side == Side::Rival ? rivalPrefix : "") + placementText(locked)
           + (hasKeys ? ',' + numbersText(locked.keys, locked.isFinesseFault) : "");
}

std::optional<GameStep> parseMove(std::string_view text)
{
    if (text == timeUpText || text == nextRoundText)
        return text == timeUpText ? GameStep::Kind::TimeUp : GameStep::Kind::NextRound;
    const bool isRivals = text.starts_with(rivalPrefix);
    FieldReader fields(text.substr(isRivals ? rivalPrefix.size() : 0));
    GameStep move(readMove(fields), isRivals ? Side::Rival : Side::Own);
    move.move.keys = fields.number(0, mostKeysCounted);
    move.move.isFinesseFault = fields.flag();
    return moveText(move) == text ? std::optional(move) : std::nullopt;
}

std::string activePieceText(const ActivePiece& activePiece)
{
    return placementText(activePiece.move) + ','
           + numbersText(activePiece.lowestRow, activePiece.resets, activePiece.hasLanded,
                         activePiece.falling.count(), activePiece.resting.count())
           + (activePiece.move.keys > 0
                  ? ',' + numbersText(activePiece.move.keys, activePiece.steeringKeys)
                  : "");
}

std::optional<ActivePiece> parseActivePiece(std::string_view text, const Position& position)
{
    FieldReader fields(text);
    ActivePiece activePiece{readMove(fields),
                            fields.number(0, wellRows),
                            fields.number(0, position.rules().lockResets.value_or(0)),
                            fields.flag(),
                            fields.time(),
                            fields.time()};
    activePiece.move.keys = fields.number(0, mostKeysCounted);
    activePiece.steeringKeys = fields.number(0, mostKeysCounted);
    const bool usedHold = activePiece.move.usedHold;
    if (activePieceText(activePiece) != text || (usedHold && !position.canHold())
        || activePiece.piece().kind != ActivePiece::begin(position, usedHold).piece().kind
        || !position.well().fits(activePiece.piece()))
        return std::nullopt;
    return activePiece;
}

} // namespace baibian::falling
