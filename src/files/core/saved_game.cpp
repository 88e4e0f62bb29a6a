#include "files/core/saved_game.h"

#include "engine/core/text.h"
#include "files/core/records.h"

#include <QJsonArray>

namespace baibian {

using std::chrono::milliseconds;

QByteArray AttemptInfo::toNote(milliseconds timeInSave) const
{
    const QString text =
        QString("%1 %2 %3").arg(timeInSave.count()).arg(time.count()).arg(gameData);
    return text.trimmed().toUtf8();
}

void AttemptInfo::applyNote(const QByteArray& note)
{
    const QList<QByteArray> parts = note.trimmed().split(' ');
    if (parts.size() < 2 || parts[0].toLongLong() != time.count())
        return;
    time = std::max(time, milliseconds(parts[1].toUInt()));
    if (parts.size() > 2)
        gameData = QString::fromUtf8(parts[2]);
}

std::optional<SavedAttempt> SavedAttempt::fromJson(const QJsonValue& value, const QString& dataKey)
{
    const QJsonArray entries = value["steps"].toArray();
    const qint64 place = value["cursor"].toInteger(-1);
    const qint64 time = value["ms"].toInteger(-1);
    if (!value["steps"].isArray() || place < 0 || place > entries.size() || time < 0
        || time > longestPlay.count())
        return std::nullopt;

    SavedAttempt attempt{.puzzle = value["puzzle"].toString().toStdString(),
                         .cursor = static_cast<std::size_t>(place),
                         .info = {milliseconds(time), value["assisted"].toBool(),
                                  value["recorded"].toBool(), value["category"].toString(),
                                  value[dataKey].toString(),
                                  std::clamp(value["dropped"].toInt(), 0, INT_MAX / 2)}};
    for (const QJsonValueConstRef entry : entries) {
        const QJsonObject step = entry.toObject();
        attempt.steps.push_back({split(step["moves"].toString().toStdString(), ' '),
                                 step["answer"].toBool() ? MoveAuthor::Answer : MoveAuthor::Player,
                                 milliseconds(step["ms"].toInteger())});
    }
    return attempt;
}

QJsonObject SavedAttempt::toJson(const QString& dataKey) const
{
    QJsonArray entries;
    for (const HistoryStep<std::string>& step : steps) {
        QJsonObject entry{{"moves", QString::fromStdString(join(step.moves, ' '))}};
        if (step.author == MoveAuthor::Answer)
            entry.insert("answer", true);
        if (step.time.count() > 0)
            entry.insert("ms", static_cast<qint64>(step.time.count()));
        entries.append(entry);
    }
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
    return object;
}

} // namespace baibian
