#pragma once

#include "files/chips/library_index.h"
#include "model/chips/playable_pack.h"

namespace baibian::chips {

/// The packs that the player has: the bundled ones, those that grow as levels are made or pasted,
/// copies of those opened, and those made in the editor. It also remembers which level was open.
class Library : public QObject {
    Q_OBJECT

public:
    static constexpr auto diceId = "dice";
    static constexpr auto endlessId = "endless";
    static constexpr auto dailyId = "daily";
    static constexpr auto pastedId = "pasted";

    struct Entry {
        QString id;
        Name name;
        bool isAlwaysListed = false; ///< Even if it is empty so far.

        bool isRemovable() const { return !isAlwaysListed && id != pastedId; }
    };

    Library(Store& store, Store& packStore);

    /// For a pack that is made in the editor.
    static QString newOwnId();
    static bool isOwn(const QString& id);

    /// Reads the list of packs, and gives the level that was open last, or the very first.
    void resume(const std::function<void(const Place&)>& done);
    void remember(const Place& place);
    /// The level remembered, in its pack as that is by now.
    Place lastPlace() const;

    const QList<Entry>& entries() const { return m_entries; }
    /// -1 for an unknown id.
    qsizetype indexOf(const QString& id) const;
    const SharedPack& firstPack() const { return m_firstPack; }
    /// Null until it has been loaded.
    SharedPack loaded(const QString& id) const { return m_loaded.value(id); }
    /// Gives null if the pack's copy is gone. The list is put right either way.
    void load(const QString& id, const std::function<void(const SharedPack&)>& done);

    /// Replaces the pack with the same id.
    void add(const SharedPack& pack);
    /// To one of the packs that grow, unless it has that puzzle already.
    void append(const QString& id, const Level& level, std::function<void(const Place&)> done);
    /// The saves and records of its levels stay.
    void remove(const QString& id);

signals:
    void changed();

private:
    Store& storeOf(const QString& id) const;
    void adoptUnlistedPacks();
    void takeLoaded(const QString& id, const SharedPack& pack);
    void enlist(const SharedPack& pack);
    void delist(const QString& id);
    void saveIndex();

    Store& m_store;
    Store& m_packStore;
    SharedPack m_firstPack;
    QList<Entry> m_entries;
    QHash<QString, SharedPack> m_loaded;
    QHash<QString, QList<std::function<void(const SharedPack&)>>> m_waiting; // While it is read.
    LibraryIndex::Bookmark m_bookmark;
};

} // namespace baibian::chips
