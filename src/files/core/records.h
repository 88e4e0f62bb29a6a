#pragma once

#include "files/core/file_store.h"

#include <QDateTime>
#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QMap>

#include <chrono>
#include <optional>

namespace baibian {

/// A stored time longer than this counts as damage, since sums of such times could overflow.
inline constexpr std::chrono::milliseconds longestPlay = std::chrono::years(50);

/// The result of a finished game for the player.
struct Outcome {
    enum class Ending { Won, Drawn, Lost };

    Ending ending = Ending::Won;
    /// These are the numbers that only this game counts, such as a score.
    QMap<QString, qint64> stats;

    bool operator==(const Outcome&) const = default;
};

/// The result, time and move count of one finished game.
struct Record {
    std::chrono::milliseconds time{0};
    int moves = 0;
    bool assisted = false;
    QDateTime date;
    Outcome outcome;

    static std::optional<Record> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    bool operator==(const Record&) const = default;
};

/// The results of all finished games of one kind, grouped under keys that the game chooses.
class Records {
public:
    static constexpr FileFormat format{"baibian-records", 1};

    static std::optional<Records> fromJson(const QJsonObject& object, DroppedEntries& dropped);
    QJsonObject toJson() const;

    void add(const QString& key, const Record& record) { m_byKey[key].append(record); }
    void setAll(const QString& key, const QList<Record>& records) { m_byKey[key] = records; }
    bool isEmpty() const { return m_byKey.isEmpty(); }
    QStringList keys() const { return m_byKey.keys(); }
    bool contains(const QString& key) const { return m_byKey.contains(key); }
    /// Returns the records under this key, the oldest first.
    QList<Record> all(const QString& key) const { return m_byKey.value(key); }
    /// Returns the fastest win, among either the assisted or the unassisted ones.
    std::optional<Record> best(const QString& key, bool assisted) const;
    /// Returns the fewest moves of an unassisted win.
    std::optional<int> fewestMoves(const QString& key) const;

    bool operator==(const Records&) const = default;

private:
    QList<Record> winsOf(const QString& key, bool assisted) const;

    QHash<QString, QList<Record>> m_byKey;
};

} // namespace baibian
