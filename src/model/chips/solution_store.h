#pragma once

#include "files/chips/found_solutions.h"

namespace baibian::chips {

/// Keeps the solutions that the player has found. A level's file is read when it is first asked
/// for.
class SolutionStore : public QObject {
    Q_OBJECT

public:
    static constexpr auto folderName = "chips/finds";

    SolutionStore(FileStore& store, QString folder) : m_store(store), m_folder(std::move(folder)) {}

    /// Returns the level's solutions as PlacedChips, the latest last. The list is empty until they
    /// have been read, and then changed() is emitted.
    QVariantList solutionsOf(const QString& key, const Puzzle& puzzle);
    void add(const QString& key, const Puzzle& puzzle, const PlacedChips& solution);

signals:
    void changed(const QString& key);

private:
    QString solutionsFile(const QString& key) const { return m_folder + '/' + key + ".json"; }
    void read(const QString& key, const Puzzle& puzzle, const std::function<void()>& done);

    FileStore& m_store;
    QString m_folder;
    QHash<QString, FoundSolutions> m_loaded;
    QSet<QString> m_requested;
};

} // namespace baibian::chips
