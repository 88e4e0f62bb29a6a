#include "files/core/records.h"

#include <QJsonArray>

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
    std::optional<Record> fastest;
    const QList<Record> wins = m_byKey.value(key);
    for (const Record& record : wins) {
        if (record.assisted == assisted && (!fastest || record.time < fastest->time))
            fastest = record;
    }
    return fastest;
}

} // namespace baibian
