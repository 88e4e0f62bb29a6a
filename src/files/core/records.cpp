#include "files/core/records.h"

#include <QJsonArray>

#include <algorithm>

namespace baibian {

std::optional<Records> Records::fromJson(const QJsonObject& object)
{
    if (!object["wins"].isObject())
        return std::nullopt;
    Records records;
    const QJsonObject byKey = object["wins"].toObject();
    for (auto entry = byKey.begin(); entry != byKey.end(); ++entry) {
        if (!entry.value().isArray())
            return std::nullopt;
        const QJsonArray wins = entry.value().toArray();
        for (const QJsonValueConstRef value : wins) {
            const QJsonObject win = value.toObject();
            const Record record{std::chrono::milliseconds(win["ms"].toInteger(-1)),
                                win["moves"].toInt(-1), win["assisted"].toBool(),
                                QDateTime::fromString(win["date"].toString(), Qt::ISODate)};
            if (record.time.count() < 0 || record.moves < 0)
                return std::nullopt;
            records.add(entry.key(), record);
        }
    }
    return records;
}

QJsonObject Records::toJson() const
{
    QJsonObject byKey;
    for (auto entry = m_byKey.begin(); entry != m_byKey.end(); ++entry) {
        QJsonArray wins;
        for (const Record& record : entry.value()) {
            wins.append(QJsonObject{{"ms", static_cast<qint64>(record.time.count())},
                                    {"moves", record.moves},
                                    {"assisted", record.assisted},
                                    {"date", record.date.toUTC().toString(Qt::ISODate)}});
        }
        byKey.insert(entry.key(), wins);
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

std::optional<std::chrono::milliseconds> Records::averageOfLast(const QString& key, int count) const
{
    const QList<Record> wins = winsOf(key, false);
    if (wins.size() < count)
        return std::nullopt;
    std::chrono::milliseconds sum{0};
    for (const Record& win : wins.last(count))
        sum += win.time;
    return sum / count;
}

QList<Record> Records::winsOf(const QString& key, bool assisted) const
{
    QList<Record> wins = m_byKey.value(key);
    wins.removeIf([assisted](const Record& win) { return win.assisted != assisted; });
    return wins;
}

} // namespace baibian
