#include "files/core/saved_game.h"

#include "engine/core/text.h"
#include "files/core/dropped_entry_text.h"
#include "files/core/records.h"

#include <QJsonArray>

namespace baibian {

using std::chrono::milliseconds;

QByteArray AttemptInfo::toClockFile(milliseconds timeInSave) const
{
    const QString text =
        QString("%1 %2 %3").arg(timeInSave.count()).arg(time.count()).arg(gameData);
    return text.trimmed().toUtf8();
}

void AttemptInfo::applyClockFile(const QByteArray& note)
{
    const QList<QByteArray> parts = note.trimmed().split(' ');
    if (parts.size() < 2 || parts[0].toLongLong() != time.count())
        return;
    time = std::max(time, milliseconds(parts[1].toUInt()));
    if (parts.size() > 2)
        gameData = QString::fromUtf8(parts[2]);
}

std::optional<SavedAttempt> SavedAttempt::fromJson(const QJsonValue& value, const QString& dataKey,
                                                   DroppedEntries& dropped)
{
    if (!value["steps"].isArray())
        return std::nullopt;
    const QJsonArray entries = value["steps"].toArray();
    qint64 cursor = value["cursor"].toInteger(-1);
    if (cursor < 0 || cursor > entries.size()) {
        dropped.append(DroppedEntryText::cursor());
        cursor = entries.size();
    }
    // An attempt that has lost its time counts as assisted, so that it cannot set a false record.
    const qint64 time = value["ms"].toInteger(-1);
    const bool hasTime = time >= 0 && time <= longestPlay.count();
    if (!hasTime)
        dropped.append(DroppedEntryText::time());

    const auto countOf = [&](const char* key) {
        return std::clamp(value[key].toInt(), 0, INT_MAX / 2);
    };
    SavedAttempt attempt{.puzzle = value["puzzle"].toString().toStdString(),
                         .cursor = static_cast<std::size_t>(cursor),
                         .info = {.time = milliseconds(hasTime ? time : 0),
                                  .assisted = value["assisted"].toBool() || !hasTime,
                                  .recorded = value["recorded"].toBool(),
                                  .category = value["category"].toString(),
                                  .gameData = value[dataKey].toString(),
                                  .droppedSteps = countOf("dropped"),
                                  .undoneMoves = countOf("undone")}};
    for (const QJsonValueConstRef entry : entries) {
        const QJsonObject step = entry.toObject();
        attempt.steps.push_back({split(step["moves"].toString().toStdString(), ' '),
                                 step["answer"].toBool() ? MoveAuthor::Answer : MoveAuthor::Player,
                                 milliseconds(step["ms"].toInteger())});
    }
    return attempt;
}

QJsonObject SavedAttempt::stepToJson(const HistoryStep<std::string>& step)
{
    QJsonObject entry{{"moves", QString::fromStdString(join(step.moves, ' '))}};
    if (step.author == MoveAuthor::Answer)
        entry.insert("answer", true);
    if (step.time.count() > 0)
        entry.insert("ms", static_cast<qint64>(step.time.count()));
    return entry;
}

QJsonObject SavedAttempt::toJson(const QString& dataKey) const
{
    QJsonArray entries;
    for (const HistoryStep<std::string>& step : steps)
        entries.append(stepToJson(step));
    QJsonObject object{{"puzzle", QString::fromStdString(puzzle)},
                       {"category", info.category},
                       {"steps", entries},
                       {"cursor", static_cast<qint64>(cursor)},
                       {"ms", static_cast<qint64>(info.time.count())},
                       {"assisted", info.assisted},
                       {"recorded", info.recorded}};
    if (!info.gameData.isEmpty())
        object.insert(dataKey, info.gameData);
    if (info.droppedSteps > 0)
        object.insert("dropped", info.droppedSteps);
    if (info.undoneMoves > 0)
        object.insert("undone", info.undoneMoves);
    return object;
}

} // namespace baibian
