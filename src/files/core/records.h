#pragma once

#include "files/core/store.h"

#include <QDateTime>
#include <QHash>
#include <QJsonObject>
#include <QList>

#include <chrono>
#include <optional>

namespace baibian {

/// One won attempt.
struct Record {
    std::chrono::milliseconds time{0};
    int moves = 0;
    bool assisted = false;
    QDateTime date;

    bool operator==(const Record&) const = default;
};

/// Every win in one game, filed under keys that the game chooses.
class Records {
public:
    static constexpr Format format{"baibian-records", 1};

    static std::optional<Records> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    void add(const QString& key, const Record& record) { m_byKey[key].append(record); }
    bool contains(const QString& key) const { return m_byKey.contains(key); }
    /// The fastest, among the assisted wins or among the others.
    std::optional<Record> best(const QString& key, bool assisted) const;
    /// Both leave out the assisted wins. An average needs `count` of the others.
    std::optional<int> fewestMoves(const QString& key) const;
    std::optional<std::chrono::milliseconds> averageOfLast(const QString& key, int count) const;

    bool operator==(const Records&) const = default;

private:
    QList<Record> winsOf(const QString& key, bool assisted) const;

    QHash<QString, QList<Record>> m_byKey;
};

} // namespace baibian
