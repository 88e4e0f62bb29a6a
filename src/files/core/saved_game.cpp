#include "files/core/saved_game.h"

#include "engine/core/text.h"
#include "files/core/records.h"

#include <QJsonArray>

namespace baibian {
namespace {

QJsonObject attemptToJson(const SavedAttempt& attempt)
{
    QJsonArray steps;
    for (const Step<std::string>& step : attempt.steps) {
        QJsonObject object{{"moves", QString::fromStdString(join(step.moves, ' '))}};
        if (step.author == MoveAuthor::Answer)
            object.insert("answer", true);
        steps.append(object);
    }
    QJsonObject object{{"puzzle", QString::fromStdString(attempt.puzzle)},
                       {"category", attempt.notes.category},
                       {"steps", steps},
                       {"cursor", static_cast<qint64>(attempt.cursor)},
                       {"ms", static_cast<qint64>(attempt.notes.time.count())},
                       {"assisted", attempt.notes.assisted},
                       {"recorded", attempt.notes.recorded}};
    if (!attempt.notes.inFlight.isEmpty())
        object.insert("inFlight", attempt.notes.inFlight);
    if (!attempt.notes.opponent.isEmpty())
        object.insert("opponent", attempt.notes.opponent);
    return object;
}

std::optional<SavedAttempt> attemptFromJson(const QJsonValue& value)
{
    const QJsonArray steps = value["steps"].toArray();
    const qint64 cursor = value["cursor"].toInteger(-1);
    const qint64 time = value["ms"].toInteger(-1);
    if (!value["steps"].isArray() || cursor < 0 || cursor > steps.size() || time < 0
        || time > longestPlay.count())
        return std::nullopt;

    SavedAttempt attempt{.puzzle = value["puzzle"].toString().toStdString(),
                         .cursor = static_cast<std::size_t>(cursor),
                         .notes = {std::chrono::milliseconds(time), value["assisted"].toBool(),
                                   value["recorded"].toBool(), value["category"].toString(),
                                   value["inFlight"].toString(), value["opponent"].toString()}};
    for (const QJsonValueConstRef entry : steps) {
        const QJsonObject step = entry.toObject();
        attempt.steps.push_back(
            {split(step["moves"].toString().toStdString(), ' '),
             step["answer"].toBool() ? MoveAuthor::Answer : MoveAuthor::Player});
    }
    return attempt;
}

} // namespace

QByteArray AttemptInfo::jotting(std::chrono::milliseconds timeInSave) const
{
    const QString text =
        QString("%1 %2 %3").arg(timeInSave.count()).arg(time.count()).arg(inFlight);
    return text.trimmed().toUtf8();
}

void AttemptInfo::catchUp(const QByteArray& jotting)
{
    const QList<QByteArray> parts = jotting.trimmed().split(' ');
    if (parts.size() < 2 || parts[0].toLongLong() != time.count())
        return;
    time = std::max(time, std::chrono::milliseconds(parts[1].toUInt()));
    if (parts.size() > 2)
        inFlight = QString::fromUtf8(parts[2]);
}

std::optional<SavedGame> SavedGame::fromJson(const QJsonObject& object)
{
    auto attempt = attemptFromJson(object["attempt"]);
    auto beforeRestart = attemptFromJson(object["beforeRestart"]);
    if (!attempt || (object.contains("beforeRestart") && !beforeRestart))
        return std::nullopt;
    return SavedGame{std::move(*attempt), std::move(beforeRestart)};
}

QJsonObject SavedGame::toJson() const
{
    QJsonObject object{{"attempt", attemptToJson(attempt)}};
    if (beforeRestart)
        object.insert("beforeRestart", attemptToJson(*beforeRestart));
    return object;
}

} // namespace baibian
