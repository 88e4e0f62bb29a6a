#pragma once

#include "files/chips/library_index.h"
#include "files/chips/playable_pack.h"

namespace baibian::chips {

/// All the packs: bundled, generated, pasted, imported and self-made. It also remembers which level
/// was open last. That and the generated packs belong to one player, and the rest is shared.
class PackLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr auto diceId = "dice";
    static constexpr auto endlessId = "endless";
    static constexpr auto dailyId = "daily";
    static constexpr auto pastedId = "pasted";

    struct Entry {
        QString id;
        LocalizedName name;
        bool isAlwaysListed = false; ///< Such a pack is listed even while it is empty.
        QString icon = "file";

        bool isRemovable() const { return !isAlwaysListed && id != pastedId; }
    };

    /// A generated pack keeps this many of its newest levels, and all older ones that were played.
    static constexpr int keptGeneratedLevels = 50;

    static constexpr auto sharedFolder = "chips/packs";

    /// What the library needs to know of its player.
    struct PlayerContext {
        QString folder;      ///< It is empty, or ends in a slash.
        QString firstPackId; ///< A player who has never played begins in this bundled pack.
        /// This tells whether the level with this key has been begun or solved.
        std::function<bool(const QString&)> wasPlayed;
    };

    PackLibrary(FileStore& store, FileStore& packStore, PlayerContext player);

    /// Returns the files of which each player has their own.
    static QStringList playerFiles();
    static bool isGenerated(const QString& id);

    /// Returns a new id for a pack that the player makes in the editor.
    static QString newOwnId();
    static bool isOwn(const QString& id);

    /// Reads the list of packs, and then calls `done` with the level that was open last, or else
    /// the player's first level.
    void resume(const std::function<void(const LevelRef&)>& done);
    /// Brings the list of packs in line with the files in the shared folder.
    void rescanSharedFolder();
    void remember(const LevelRef& place);
    /// Returns the level that was open last, in the current version of its pack.
    LevelRef lastLevel();

    const QList<Entry>& entries() const { return m_entries; }
    /// Lists the packs that were made in the editor, the oldest first.
    QList<Entry> ownEntries() const;
    /// Returns a name such as "My levels 2" that no pack has yet.
    LocalizedName unusedOwnName() const;
    /// Returns the pack's index in entries(), or -1 for an unknown id.
    qsizetype indexOf(const QString& id) const;
    /// Returns the bundled pack with this id, and reads it if that has not been done yet.
    SharedPack bundled(const QString& id);
    /// Returns the pack, or null if it has not been loaded yet.
    SharedPack loaded(const QString& id) const { return m_loaded.value(id); }
    /// Loads the pack and passes it to `done`. If its file is gone, `done` gets null and the pack
    /// leaves the list.
    void load(const QString& id, const std::function<void(const SharedPack&)>& done);

    /// Stores the pack, replacing any pack with the same id.
    void add(const SharedPack& pack);
    /// Appends a level to a generated or pasted pack, unless the pack already has that puzzle.
    void append(const QString& id, const Level& level, std::function<void(const LevelRef&)> done);
    /// Finds the puzzle in the open pack or a bundled one, or else adds it to the pasted puzzles.
    void findOrAdd(const Puzzle& puzzle, const std::function<void(const LevelRef&)>& done);
    /// Removes the pack from the list, and returns a function that puts it back. The saves and
    /// records of its levels are kept.
    std::function<void()> remove(const SharedPack& pack);

signals:
    void changed();

private:
    FileStore& storeOf(const QString& id) const;
    QString packFile(const QString& id) const;
    void listReplacedLevels();
    void dropUnplayedLevels(PlayablePack& pack) const;
    void takeLoaded(const QString& id, const SharedPack& pack);
    void addToIndex(const SharedPack& pack);
    void removeFromIndex(const QString& id);
    void saveIndex();

    FileStore& m_store;
    FileStore& m_packStore;
    PlayerContext m_player;
    QList<Entry> m_entries;
    QHash<QString, SharedPack> m_loaded;
    // These callbacks wait for packs that are being read.
    QHash<QString, QList<std::function<void(const SharedPack&)>>> m_waiting;
    LibraryIndex::Bookmark m_bookmark;
};

} // namespace baibian::chips
