#pragma once

#include "engine/chips/generator.h"
#include "files/chips/pack_library.h"
#include "files/core/record_store.h"
#include "model/core/home/game_progress.h"

namespace baibian::chips {

/// Works out the stars, the personal bests, the streak and the badges of Chips.
class ChipsProgressCalculator : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const GameProgress&)>;

    ChipsProgressCalculator(PackLibrary& library, const RecordStore& records)
        : m_library(library), m_records(records)
    {
    }

    /// Loads the packs, and then passes the progress to `done`.
    void report(const Done& done) { loadPacksThenReport(0, done); }

private:
    void loadPacksThenReport(qsizetype index, const Done& done);
    QList<PackProgress> packs() const;
    int stars() const;
    QList<PersonalBest> bests() const;
    QList<BadgeProgress> badges() const;
    /// Returns the keys of a loaded pack's levels, or of those that have this grade in their name.
    QStringList keysOf(const QString& packId, std::optional<Grade> grade = {}) const;
    QList<Record> firstResultsOf(const QStringList& keys) const;

    PackLibrary& m_library;
    const RecordStore& m_records;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
