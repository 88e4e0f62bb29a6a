#include "engine/falling/notation.h"

#include "engine/core/text.h"

#include <algorithm>

namespace baibian::falling {
namespace {

// Reads comma-separated fields. An invalid field gives a default value, so the caller validates by
// writing the result out again and comparing the texts.
class FieldReader {
public:
    explicit FieldReader(std::string_view text) : m_fields(split(text, ',')) {}

    std::string word() { return m_next < m_fields.size() ? m_fields[m_next++] : std::string(); }
    std::optional<PieceKind> kind() { return kindOfLetter(word()[0]); }
    bool flag() { return number(0, 1) == 1; }
    Time time() { return Time(number(0, 1'000'000)); }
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

bool isPossible(const Position& position)
{
    return (position.rules().hasHold || !position.held)
           && (position.isFinished() || position.well().fits(spawned(position.current)));
}

} // namespace

std::string positionText(const Position& position)
{
    const GameStats& stats = position.stats;
    std::vector<std::string> rows(position.well().height());
    for (int y = 0; y < position.well().height(); ++y)
        rows[y] = position.stack.row(y);
    return join(
        {std::string(position.mode->name),
         numberText(position.seed),
         numbersText(position.startLevel, position.dealt, stats.score, stats.rows, stats.pieces,
                     stats.quads, stats.spins, stats.longestCombo, stats.clearsInARow,
                     stats.lastClearWasDifficult, position.hasToppedOut),
         join(rows, '/'),
         {position.held ? letterOf(*position.held) : emptyCell},
         {letterOf(position.current)}},
        ',');
}

std::optional<Position> parsePosition(std::string_view text)
{
    FieldReader fields(text);
    const Mode* mode = modeNamed(fields.word());
    if (mode == nullptr)
        return std::nullopt;
    const auto seed = fields.number<std::uint64_t>(0, UINT64_MAX);
    Position position(*mode, seed, fields.number(1, mode->highestStartLevel));
    position.dealt = fields.count();
    position.stats = {fields.count(), fields.count(), fields.count(), fields.count(),
                      fields.count(), fields.count(), fields.count(), fields.flag()};
    position.hasToppedOut = fields.flag();
    for (const std::string& row : split(fields.word(), '/'))
        position.stack.addRow(row);
    position.held = fields.kind();
    position.current = fields.kind().value_or(PieceKind::I);
    return positionText(position) == text && isPossible(position) ? std::optional(position)
                                                                  : std::nullopt;
}

std::string moveText(const Move& move)
{
    return std::string{letterOf(move.piece.kind), ','}
           + numbersText(move.piece.turns, move.piece.x, move.piece.y, move.usedHold,
                         move.lastAction, move.softRows, move.hardRows);
}

std::optional<Move> parseMove(std::string_view text)
{
    FieldReader fields(text);
    const Move move = readMove(fields);
    return moveText(move) == text ? std::optional(move) : std::nullopt;
}

std::string activePieceText(const ActivePiece& activePiece)
{
    return moveText(activePiece.move) + ','
           + numbersText(activePiece.lowestRow, activePiece.resets, activePiece.hasLanded,
                         activePiece.falling.count(), activePiece.resting.count());
}

std::optional<ActivePiece> parseActivePiece(std::string_view text, const Position& position)
{
    FieldReader fields(text);
    const ActivePiece activePiece{readMove(fields),
                                  fields.number(0, wellRows),
                                  fields.number(0, position.rules().lockResets.value_or(0)),
                                  fields.flag(),
                                  fields.time(),
                                  fields.time()};
    const bool usedHold = activePiece.move.usedHold;
    if (activePieceText(activePiece) != text || (usedHold && !position.rules().hasHold)
        || activePiece.piece().kind != ActivePiece::begin(position, usedHold).piece().kind
        || !position.well().fits(activePiece.piece()))
        return std::nullopt;
    return activePiece;
}

} // namespace baibian::falling
