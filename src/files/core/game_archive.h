#pragma once

#include "files/core/attempts.h"
#include "files/core/puzzle_code.h"
#include "files/core/records.h"
#include "files/core/step_log.h"

#include <span>

namespace baibian {

inline constexpr FileFormat archiveFormat{"baibian-archive", 1};
inline constexpr int maxArchivedGames = 500;
inline constexpr std::size_t maxArchivedMoves = 10'000;

/// A finished game that has been read back from the archive.
template <GameRules Rules>
struct ArchivedGame {
    QString recordKey;
    Record record;
    QString gameData;
    /// Every move is a step of its own, with its time, so seek(n) shows the game after n moves.
    MoveHistory<Rules> history;
};

/// The latest finished games of one kind, with their timed moves. Each is a file of its own, which
/// is read only when load() asks for it. All work is done in the background.
template <GameRules Rules>
class GameArchive {
public:
    using Receiver = std::function<void(std::optional<ArchivedGame<Rules>>)>;

    GameArchive(QString gameFolder, FileStore& store)
        : m_gameFolder(std::move(gameFolder)), m_store(store)
    {
    }

    /// Archives an attempt without its undone steps, and deletes the oldest game if there are too
    /// many.
    void add(const QString& saveKey, const QString& recordKey, const Record& record,
             const Attempt<Rules>& attempt)
    {
        const auto content = [=, log = logOf(saveKey), start = attempt.history.start(),
                              steps = attempt.history.steps(), cursor = attempt.history.cursor(),
                              info = attempt.info] {
            SavedAttempt recent{.puzzle = Rules::puzzleText(start), .info = info};
            std::ranges::transform(std::span(steps).first(cursor), std::back_inserter(recent.steps),
                                   stepAsText<Rules>);
            DroppedEntries dropped;
            auto history = historyWithOneStepPerMove(log.prependTo(recent), dropped);
            // If the log is damaged, the moves that were still in memory are archived alone.
            if (!history || !dropped.isEmpty())
                history = historyWithOneStepPerMove(recent, dropped);
            recent.info.droppedSteps = 0;
            return QJsonObject{{"key", recordKey},
                               {"record", record.toJson()},
                               {"attempt", history
                                               ? snapshotOf(Attempt<Rules>{*history, recent.info})()
                                               : recent.toJson(saveDataKey<Rules>())}};
        };
        m_store.writeNumbered(folder(), archiveFormat, maxArchivedGames, content);
    }

    /// Shortens the attempt's history to its last `count` steps. The dropped steps go to a log on
    /// disk, from which add() restores them.
    void dropOldSteps(const QString& saveKey, Attempt<Rules>& attempt, std::size_t count)
    {
        const StepLog log = logOf(saveKey);
        for (std::size_t index = 0; index + count < attempt.history.cursor(); ++index) {
            if (attempt.info.droppedSteps == 0)
                log.restart(Rules::puzzleText(attempt.history.start()));
            log.append(attempt.info.droppedSteps++,
                       stepAsText<Rules>(attempt.history.steps()[index]));
        }
        attempt.history.keepLast(count);
    }

    /// Passes the ids of the archived games to `done`, the oldest first.
    void list(const QObject* receiver, std::function<void(QStringList)> done) const
    {
        m_store.list(folder(), receiver, std::move(done));
    }

    /// Passes the game to `done`, or std::nullopt if it is gone or damaged.
    void load(const QString& id, const QObject* receiver, Receiver done) const
    {
        m_store.read(folder() + '/' + id + ".json", archiveFormat, fromJson, receiver,
                     std::move(done));
    }

    /// Passes the game with this record to `done`, or std::nullopt if it is no longer archived.
    void find(const Record& record, const QObject* receiver, const Receiver& done) const
    {
        list(receiver, [=, this](const QStringList& ids) {
            findAmong(ids, record.toJson(), receiver, done);
        });
    }

    static std::optional<ArchivedGame<Rules>> fromJson(const QJsonObject& object,
                                                       DroppedEntries& dropped)
    {
        const auto record = Record::fromJson(object["record"].toObject());
        const auto saved = SavedAttempt::fromJson(object["attempt"], saveDataKey<Rules>(), dropped);
        auto history = saved ? historyWithOneStepPerMove(*saved, dropped) : std::nullopt;
        if (!record || !saved || !history)
            return std::nullopt;
        return ArchivedGame<Rules>{object["key"].toString(), *record, saved->info.gameData,
                                   std::move(*history)};
    }

private:
    QString folder() const { return m_gameFolder + "/archive"; }

    // Looks at one file at a time, the newest first, so that saves can be written in between.
    void findAmong(QStringList ids, const QJsonObject& record, const QObject* receiver,
                   const Receiver& done) const
    {
        if (ids.isEmpty()) {
            done(std::nullopt);
            return;
        }
        const QString id = ids.takeLast();
        m_store.read(
            folder() + '/' + id + ".json", archiveFormat,
            [record](const QJsonObject& game) { return std::optional(game["record"] == record); },
            receiver,
            [=, this](std::optional<bool> isWanted) {
                if (isWanted == true)
                    load(id, receiver, done);
                else
                    findAmong(ids, record, receiver, done);
            });
    }

    StepLog logOf(const QString& saveKey) const
    {
        return {m_store, m_gameFolder + "/saves/" + saveKey + ".steps"};
    }

    /// Replays a game as one step for each move, up to the first illegal one, and keeps the last
    /// maxArchivedMoves of them.
    static std::optional<MoveHistory<Rules>> historyWithOneStepPerMove(const SavedAttempt& saved,
                                                                       DroppedEntries& dropped)
    {
        const auto start = Rules::parsePuzzle(saved.puzzle);
        if (!start)
            return std::nullopt;
        MoveHistory<Rules> history(*start);
        replayMoves<Rules>(saved, dropped, [&](const auto& move, const auto& step, bool) {
            if (history.cursor() > 2 * maxArchivedMoves)
                history.keepLast(maxArchivedMoves);
            return history.play(move, step.author, step.time);
        });
        history.keepLast(maxArchivedMoves);
        return history;
    }

    QString m_gameFolder;
    FileStore& m_store;
};

} // namespace baibian
