#include "model/falling/falling_session.h"

namespace baibian::falling {
namespace {

constexpr qsizetype splitsPart = 2;

} // namespace

QString keyOf(const Mode& mode)
{
    return QString::fromStdString(std::string(mode.name));
}

void FallingSession::commit(const GameStep& move, bool isByAutopilot)
{
    const auto next = position().after(move);
    if (!next)
        return;
    m_lastMoveIsByAutopilot = isByAutopilot;
    if (isByAutopilot)
        markAnswerSeen();
    if (!isRestarted() && !isPasted() && recordKey() != rankingKey())
        setCategory(rankingKey());
    setArchivesGames(mode().id != ModeId::Puzzle);
    dropOldSteps(mode().undoDepth);
    storePiece(move.side, std::nullopt);
    if (mode().id == ModeId::Sprint)
        addSplits(next->own.stats.rows);

    const auto isPerson = [&](Side side) {
        return side == Side::Own || (next->match && next->match->terms.computerLevel == 0);
    };
    const bool bringsDanger = std::ranges::any_of(next->sidesInPlay(), [&](Side side) {
        return isPerson(side) && next->position(side).isInDanger()
               && !position().position(side).isInDanger();
    });
    GameEvent::Action action = GameEvent::None;
    if (move.kind == GameStep::Kind::Lock && isPerson(move.side))
        action = next->position(move.side).lastClear.rows > 0 ? GameEvent::Clear : GameEvent::Lock;
    play(move, action);
    if (phase() == Playing && bringsDanger)
        report(GameEvent::Warn);
}

int FallingSession::moves() const
{
    return phase() == Loading
               ? 0
               : static_cast<int>(std::min<std::int64_t>(position().own.stats.pieces, INT_MAX));
}

QString FallingSession::rankingKey() const
{
    constexpr int usualDigRows = 10;
    const GameState& state = position();
    if (state.match)
        return saveKey() + '-' + QString::number(state.match->terms.computerLevel);
    if (mode().id == ModeId::Dig && state.own.task && state.own.task->count != usualDigRows)
        return saveKey() + '-' + QString::number(state.own.task->count);
    return saveKey();
}

QList<std::chrono::milliseconds> FallingSession::splits() const
{
    QList<std::chrono::milliseconds> times;
    for (const QString& text : dataPart(splitsPart).split(',', Qt::SkipEmptyParts))
        times.append(std::chrono::milliseconds(text.toUInt()));
    return times;
}

QString FallingSession::splitName(qsizetype index)
{
    return "split" + QString::number((index + 1) * rowsPerSplit);
}

std::optional<ActivePiece> FallingSession::storedPiece(Side side) const
{
    return parseActivePiece(dataPart(static_cast<int>(side)).toStdString(),
                            position().position(side));
}

void FallingSession::storePiece(Side side, const std::optional<ActivePiece>& piece)
{
    setDataPart(static_cast<int>(side),
                piece ? QString::fromStdString(activePieceText(*piece)) : QString());
}

std::optional<Outcome> FallingSession::outcome() const
{
    const GameState& state = position();
    if (m_lastMoveIsByAutopilot || (mode().id == ModeId::Puzzle && !state.isWon()))
        return std::nullopt;

    const GameStats& stats = state.own.stats;
    Outcome outcome{state.isWon() ? Outcome::Ending::Won : Outcome::Ending::Lost,
                    {{"score", stats.score}, {"rows", stats.rows}, {"level", state.own.level()}}};
    if (mode().rules.countsKeys)
        outcome.stats.insert({{"keys", stats.keys}, {"faults", stats.finesseFaults}});
    if (mode().id == ModeId::Dig && state.own.task)
        outcome.stats.insert("garbage", state.own.task->count);
    if (const auto& match = state.match) {
        outcome.stats.insert({{"opponent", match->terms.computerLevel},
                              {"handicap", match->terms.handicap},
                              {"roundsWon", match->wins[indexOf(Side::Own)]},
                              {"roundsLost", match->wins[indexOf(Side::Rival)]},
                              {"sent", stats.rowsSent}});
    }
    for (qsizetype index = 0; const auto time : splits())
        outcome.stats.insert(splitName(index++), time.count());
    return outcome;
}

GameState FallingSession::restartPosition() const
{
    // A pasted game's starting stack is available only while no move has been dropped from the
    // history.
    if (info().droppedSteps == 0 && std::ssize(history().steps()) <= mode().undoDepth)
        return start();
    return position().restarted();
}

GameState FallingSession::positionToShare() const
{
    return position().isFinished() || mode().id == ModeId::Puzzle ? restartPosition() : position();
}

std::string FallingSession::puzzleIdOf(const GameState& start) const
{
    if (start.mode().id == ModeId::Puzzle)
        return gameText(start);
    return std::string(start.mode().name) + std::to_string(start.own.seed);
}

bool FallingSession::hasCategorySuffix(const char* suffix) const
{
    return info().category.endsWith(suffix) && mode().id != ModeId::Puzzle;
}

// A game that was pasted halfway has no times for the splits that it had already passed.
void FallingSession::addSplits(std::int64_t rows)
{
    const std::int64_t passed = position().own.stats.rows / rowsPerSplit;
    if (rows / rowsPerSplit > passed && splits().size() == passed)
        setDataPart(splitsPart, dataPart(splitsPart) + (passed > 0 ? "," : "")
                                    + QString::number(time().count()));
}

QString FallingSession::dataPart(qsizetype index) const
{
    return info().gameData.section('+', index, index);
}

void FallingSession::setDataPart(qsizetype index, const QString& text)
{
    QStringList parts = info().gameData.split('+');
    parts.resize(splitsPart + 1);
    parts[index] = text;
    while (!parts.isEmpty() && parts.last().isEmpty())
        parts.removeLast();
    setGameData(parts.join('+'));
}

} // namespace baibian::falling
