#pragma once

#include "engine/falling/rules.h"
#include "model/core/game_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode);

/// The session of Falling Blocks. It keeps only as many moves as the mode can undo, so that a save
/// does not grow with the game.
class FallingSession final : public GameSession<Rules> {
public:
    /// Restarted and pasted games are recorded apart, because their pieces were known in advance.
    static constexpr auto restartedSuffix = "-replay";
    static constexpr auto pastedSuffix = "-pasted";
    static constexpr int rowsPerSplit = 10;

    explicit FallingSession(const AppServices& services)
        : GameSession(services, {.restartSuffix = restartedSuffix})
    {
    }

    const Mode& mode() const { return position().mode(); }

    /// Plays a move that the game loop has made. `isByAutopilot` tells that the computer made it
    /// for the player, and a game that it finishes is not recorded.
    void commit(const GameStep& move, bool isByAutopilot);
    int moves() const override;

    bool isRestarted() const { return hasCategorySuffix(restartedSuffix); }
    bool isPasted() const { return hasCategorySuffix(pastedSuffix); }
    /// Returns the key of the records that games like the open one are ranked among.
    QString rankingKey() const;

    /// Returns the times at which this Sprint has passed each ten rows.
    QList<std::chrono::milliseconds> splits() const;
    /// Returns the name under which a record keeps the split with this index.
    static QString splitName(qsizetype index);

    /// These keep the falling pieces with the save.
    std::optional<ActivePiece> storedPiece(Side side) const;
    void storePiece(Side side, const std::optional<ActivePiece>& piece);
    /// Drops the stored pieces and splits, which are valid only for the position they came from.
    void clearStoredState() { setGameData({}); }

private:
    bool allowsUndo() const override { return mode().undoDepth > 0; }
    std::optional<Outcome> outcome() const override;
    GameState restartPosition() const override;
    GameState positionToShare() const override;
    bool isWorthKeepingUnplayed() const override
    {
        return hasBegun() || isRestarted() || isPasted();
    }
    std::string puzzleIdOf(const GameState& start) const override;

    bool hasCategorySuffix(const char* suffix) const;
    void addSplits(std::int64_t rows);
    /// The game's data has three parts: a piece for each side, and the splits.
    QString dataPart(qsizetype index) const;
    void setDataPart(qsizetype index, const QString& text);

    bool m_lastMoveIsByAutopilot = false;
};

} // namespace baibian::falling
