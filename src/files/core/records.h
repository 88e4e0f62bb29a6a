#pragma once

#include "files/core/store.h"

#include <QDateTime>
#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QMap>

#include <chrono>
#include <optional>

namespace baibian {

/// A stored time beyond this is damage, and sums of such times could overflow.
inline constexpr std::chrono::milliseconds longestPlay = std::chrono::years(50);

/// How a game that was played to its end went for the player.
struct Outcome {
    enum class Ending { Won, Drawn, Lost };

    Ending ending = Ending::Won;
    QMap<QString, qint64> figures; ///< What only this game counts, such as a score.

    bool operator==(const Outcome&) const = default;
};

/// One finished attempt.
struct Record {
    std::chrono::milliseconds time{0};
    int moves = 0;
    bool assisted = false;
    QDateTime date;
    Outcome outcome;

    bool operator==(const Record&) const = default;
};

/// Every finished attempt in one game, filed under keys that the game chooses.
class Records {
public:
    static constexpr Format format{"baibian-records", 1};

    static std::optional<Records> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    void add(const QString& key, const Record& record) { m_byKey[key].append(record); }
    void removeLast(const QString& key)
    {
        m_byKey[key].resize(std::max<qsizetype>(0, m_byKey[key].size() - 1));
    }
    bool contains(const QString& key) const { return m_byKey.contains(key); }
    /// Oldest first.
    QList<Record> all(const QString& key) const { return m_byKey.value(key); }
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
