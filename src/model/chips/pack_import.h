#pragma once

#include "files/chips/pack.h"

#include <QCoreApplication>
#include <QStringList>

#include <stop_token>

namespace baibian::chips {

/// A pack with only valid levels, and the key of each.
struct PlayablePack {
    QString id;
    Pack pack;
    QStringList keys;

    PlayablePack(QString packId, Pack validLevels);
    int size() const { return static_cast<int>(keys.size()); }
    const Puzzle& puzzle(int level) const { return *pack.levels[level].puzzle; }
};

using SharedPack = std::shared_ptr<const PlayablePack>;

/// What came of opening a level file. Slow: for a worker.
class PackImport {
    Q_DECLARE_TR_FUNCTIONS(PackImport)

public:
    PackImport(const QString& path, const std::stop_token& stop);

    /// Null if there is nothing to play.
    const SharedPack& pack() const { return m_pack; }
    const QString& summary() const { return m_summary; }
    /// One line for each level that was left out.
    const QStringList& rejections() const { return m_rejections; }

private:
    SharedPack m_pack;
    QString m_summary;
    QStringList m_rejections;
};

/// Only with proof: a search that takes longer than `patience` lets the puzzle pass.
bool isUnsolvable(const Puzzle& puzzle, std::chrono::milliseconds patience,
                  const std::stop_token& stop);

} // namespace baibian::chips
