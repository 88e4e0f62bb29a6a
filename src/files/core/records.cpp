#include "files/core/records.h"
#include "files/core/dropped_entry_text.h"

#include <QJsonArray>

#include <algorithm>

namespace baibian {
namespace {

const QStringList& endingNames()
{
    static const QStringList names{"won", "drawn", "lost"};
    return names;
}

} // namespace

std::optional<Record> Record::fromJson(const QJsonObject& object)
{
    const qsizetype ending = endingNames().indexOf(object["ending"].toString("won"));
    Record record{std::chrono::milliseconds(object["ms"].toInteger(-1)), object["moves"].toInt(-1),
                  object["assisted"].toBool(),
                  QDateTime::fromString(object["date"].toString(), Qt::ISODate)};
    if (record.time.count() < 0 || record.time > longestPlay || record.moves < 0 || ending < 0)
        return std::nullopt;
    record.outcome.ending = static_cast<Outcome::Ending>(ending);
    const QJsonObject stats = object["figures"].toObject();
    for (auto stat = stats.begin(); stat != stats.end(); ++stat)
        record.outcome.stats.insert(stat.key(), stat.value().toInteger());
    return record;
}

QJsonObject Record::toJson() const
{
    QJsonObject object{{"ms", static_cast<qint64>(time.count())},
                       {"moves", moves},
                       {"assisted", assisted},
                       {"date", date.toUTC().toString(Qt::ISODate)}};
    if (outcome.ending != Outcome::Ending::Won)
        object.insert("ending", endingNames().at(static_cast<int>(outcome.ending)));
    QJsonObject stats;
    for (const auto [name, value] : outcome.stats.asKeyValueRange())
        stats.insert(name, value);
    if (!stats.isEmpty())
        object.insert("figures", stats);
    return object;
}

std::optional<Records> Records::fromJson(const QJsonObject& object, DroppedEntries& dropped)
{
    if (!object["wins"].isObject())
        return std::nullopt;
    Records records;
    const QJsonObject byKey = object["wins"].toObject();
    for (auto entry = byKey.begin(); entry != byKey.end(); ++entry) {
        if (!entry.value().isArray())
            dropped.append(DroppedEntryText::records(entry.key()));
        const QJsonArray games = entry.value().toArray();
        for (qsizetype index = 0; index < games.size(); ++index) {
            if (const auto record = Record::fromJson(games[index].toObject()))
                records.add(entry.key(), *record);
            else
                dropped.append(DroppedEntryText::record(entry.key(), index + 1));
        }
    }
    return records;
}

QJsonObject Records::toJson() const
{
    QJsonObject byKey;
    for (auto entry = m_byKey.begin(); entry != m_byKey.end(); ++entry) {
        QJsonArray games;
        for (const Record& record : entry.value())
            games.append(record.toJson());
        byKey.insert(entry.key(), games);
    }
    return {{"wins", byKey}};
}

std::optional<Record> Records::best(const QString& key, bool assisted) const
{
    const QList<Record> wins = winsOf(key, assisted);
    return wins.isEmpty() ? std::nullopt : std::optional(std::ranges::min(wins, {}, &Record::time));
}

std::optional<int> Records::fewestMoves(const QString& key) const
{
    const QList<Record> wins = winsOf(key, false);
    return wins.isEmpty() ? std::nullopt
                          : std::optional(std::ranges::min(wins, {}, &Record::moves).moves);
}

QList<Record> Records::winsOf(const QString& key, bool assisted) const
{
    QList<Record> wins = m_byKey.value(key);
    wins.removeIf([assisted](const Record& win) {
        return win.assisted != assisted || win.outcome.ending != Outcome::Ending::Won;
    });
    return wins;
}

} // namespace baibian
