#include "files/chips/pack_library.h"

#include "files/chips/bundled_packs.h"
#include "files/chips/level_error_text.h"
#include "files/chips/pack_format.h"

#include <QRandomGenerator>

#include <algorithm>

namespace baibian::chips {
namespace {

constexpr auto indexFile = "chips/library.json";
constexpr auto ownPrefix = "own";

QString fileOfPack(const QString& id)
{
    return PackLibrary::sharedFolder + ('/' + id) + ".json";
}

FileFormat formatOf(const QString& id)
{
    return PackLibrary::isOwn(id) ? DraftPack::format : packFormat;
}

std::optional<SharedPack> parseStored(const QString& id, QJsonObject object,
                                      DroppedEntries& dropped)
{
    if (PackLibrary::isOwn(id)) {
        const auto draftPack = DraftPack::fromJson(object, dropped);
        return draftPack ? std::optional(std::make_shared<const PlayablePack>(id, *draftPack))
                         : std::nullopt;
    }
    if (const auto name = LocalizedName::fromJson(object.value("name"));
        !name || name->isTooLong()) {
        dropped.append(LevelErrorText::droppedPackName());
        object.remove("name");
    }
    auto pack = packFromJson(object);
    if (!pack) {
        dropped.append(pack.error().cause);
        return std::nullopt;
    }
    dropped += removeInvalidLevels(*pack);
    if (pack->levels.empty())
        return std::nullopt;
    return std::make_shared<const PlayablePack>(id, std::move(*pack));
}

struct IndexWithLastPack {
    LibraryIndex index;
    SharedPack lastPack; ///< It is null unless the pack that was played last is a bundled one.
};

// The bundled pack is parsed here too, so that the window's thread need not do it at the start.
std::optional<IndexWithLastPack> parseIndex(const QJsonObject& object, DroppedEntries& dropped)
{
    const auto index = LibraryIndex::fromJson(object, dropped);
    if (!index)
        return std::nullopt;
    const BundledPack* bundled = BundledPack::find(index->bookmark.pack);
    return IndexWithLastPack{*index, bundled != nullptr ? std::make_shared<const PlayablePack>(
                                                              bundled->id, bundled->read())
                                                        : nullptr};
}

} // namespace

QString PackLibrary::newOwnId()
{
    return ownPrefix + QString::number(QRandomGenerator::global()->generate64(), 16);
}

bool PackLibrary::isOwn(const QString& id)
{
    return id.startsWith(ownPrefix);
}

QStringList PackLibrary::playerFiles()
{
    return {indexFile, fileOfPack(diceId), fileOfPack(endlessId), fileOfPack(dailyId)};
}

bool PackLibrary::isGenerated(const QString& id)
{
    return id == diceId || id == endlessId || id == dailyId;
}

PackLibrary::PackLibrary(FileStore& store, FileStore& packStore, PlayerContext player)
    : m_store(store), m_packStore(packStore), m_player(std::move(player))
{
    for (const BundledPack& pack : BundledPack::all())
        m_entries.append({pack.id, pack.name, true, pack.icon});
    m_entries.append({diceId, {"Dice", "骰子"}, true, "dice"});
    m_entries.append({endlessId, {"Endless", "随机出题"}, true, "endless"});
    m_entries.append({dailyId, {"Daily", "每日一题"}, true, "calendar"});
}

void PackLibrary::resume(const std::function<void(const LevelRef&)>& done)
{
    const auto take = [=, this](std::optional<IndexWithLastPack> read) {
        const auto [index, lastPack] = std::move(read).value_or(IndexWithLastPack());
        if (lastPack && !m_loaded.contains(lastPack->id))
            m_loaded.insert(lastPack->id, lastPack);
        m_bookmark = index.bookmark;
        listReplacedLevels();
        for (const auto& [id, name] : index.packs)
            m_entries.append({id, name, false});
        emit changed();
        load(m_bookmark.pack, [this, done](const SharedPack&) { done(lastLevel()); });
        rescanSharedFolder();
    };
    m_store.read(m_player.folder + indexFile, LibraryIndex::format, parseIndex, this, take);
}

SharedPack PackLibrary::bundled(const QString& id)
{
    if (!m_loaded.contains(id))
        m_loaded.insert(id,
                        std::make_shared<const PlayablePack>(id, BundledPack::find(id)->read()));
    return m_loaded.value(id);
}

LevelRef PackLibrary::lastLevel()
{
    const SharedPack pack = loaded(m_bookmark.pack);
    if (!pack || pack->size() == 0)
        return {bundled(m_player.firstPackId), 0};
    // The level is found by its key if it has moved, and by its number if two levels are the same.
    const bool isInPlace = pack->keys.value(m_bookmark.level) == m_bookmark.key;
    const qsizetype moved = isInPlace ? -1 : pack->keys.indexOf(m_bookmark.key);
    return {pack, std::clamp(moved >= 0 ? static_cast<int>(moved) : m_bookmark.level, 0,
                             pack->size() - 1)};
}

void PackLibrary::remember(const LevelRef& place)
{
    const LibraryIndex::Bookmark bookmark{place.pack->id, place.level,
                                          place.pack->keys[place.level]};
    if (std::exchange(m_bookmark, bookmark) != bookmark)
        saveIndex();
}

void PackLibrary::load(const QString& id, const std::function<void(const SharedPack&)>& done)
{
    if (BundledPack::find(id) != nullptr) {
        done(bundled(id));
        return;
    }
    if (m_loaded.contains(id) || !isPackId(id)) {
        done(m_loaded.value(id));
        return;
    }
    const bool isUnderWay = m_waiting.contains(id);
    m_waiting[id].append(done);
    if (isUnderWay)
        return;
    storeOf(id).read(packFile(id), formatOf(id), std::bind_front(parseStored, id), this,
                     [this, id](const std::optional<SharedPack>& pack) {
                         // A pack that was replaced while it was being read keeps its newer
                         // content.
                         if (!m_loaded.contains(id))
                             takeLoaded(id, pack.value_or(nullptr));
                         for (const auto& listener : m_waiting.take(id))
                             listener(m_loaded.value(id));
                     });
}

void PackLibrary::add(const SharedPack& pack)
{
    storeOf(pack->id).write(packFile(pack->id), formatOf(pack->id), [pack] {
        return pack->draftPack ? pack->draftPack->toJson() : packToJson(pack->pack);
    });
    addToIndex(pack);
}

void PackLibrary::append(const QString& id, const Level& level,
                         std::function<void(const LevelRef&)> done)
{
    load(id, [this, id, level, done = std::move(done)](SharedPack pack) {
        const QString key = keyOf(*level.puzzle);
        if (!pack || !pack->keys.contains(key)) {
            auto longer = std::make_shared<PlayablePack>(
                pack ? *pack : PlayablePack(id, Pack{{"Pasted puzzles", "粘贴的题目"}, {}}));
            longer->pack.levels.push_back(level);
            longer->keys.append(key);
            if (id != pastedId)
                dropUnplayedLevels(*longer);
            pack = longer;
            add(pack);
        }
        done({pack, static_cast<int>(pack->keys.indexOf(key))});
    });
}

void PackLibrary::findOrAdd(const Puzzle& puzzle, const std::function<void(const LevelRef&)>& done)
{
    const QString key = keyOf(puzzle);
    QList<SharedPack> packs{lastLevel().pack};
    for (const BundledPack& pack : BundledPack::all())
        packs.append(bundled(pack.id));
    for (const SharedPack& pack : std::as_const(packs)) {
        if (const qsizetype level = pack->keys.indexOf(key); level >= 0) {
            done({pack, static_cast<int>(level)});
            return;
        }
    }
    append(pastedId, {{}, 0, puzzle}, done);
}

std::function<void()> PackLibrary::remove(const SharedPack& pack)
{
    const qsizetype index = indexOf(pack->id);
    storeOf(pack->id).retire(packFile(pack->id));
    removeFromIndex(pack->id);
    return [this, pack, index] {
        // If the pack's file has been opened again in the meantime, the newer content stays.
        if (indexOf(pack->id) >= 0)
            return;
        m_entries.insert(std::min(index, m_entries.size()), {pack->id, pack->pack.name, false});
        saveIndex();
        add(pack);
    };
}

// Returns the store for a pack. Self-made and generated packs use the main store, so that saving
// them never waits behind a huge import.
FileStore& PackLibrary::storeOf(const QString& id) const
{
    return isOwn(id) || isGenerated(id) ? m_store : m_packStore;
}

QString PackLibrary::packFile(const QString& id) const
{
    return isGenerated(id) ? m_player.folder + fileOfPack(id) : fileOfPack(id);
}

// Lists the replaced bundled levels that the player has begun or solved, as a pack of their own.
void PackLibrary::listReplacedLevels()
{
    const BundledPack& replaced = BundledPack::replacedLevels();
    Pack pack = replaced.read();
    std::erase_if(pack.levels,
                  [this](const Level& level) { return !m_player.wasPlayed(keyOf(*level.puzzle)); });
    if (pack.levels.empty())
        return;
    const auto played = std::make_shared<const PlayablePack>(replaced.id, std::move(pack));
    m_entries.append({replaced.id, replaced.name, true, replaced.icon});
    m_loaded.insert(replaced.id, played);
    if (BundledPack::find(m_bookmark.pack) != nullptr && played->keys.contains(m_bookmark.key))
        m_bookmark.pack = replaced.id;
}

// The files decide which packs there are, so that losing the index loses no pack, and what another
// player has added or removed shows too.
void PackLibrary::rescanSharedFolder()
{
    const auto nameOf = [](const QJsonObject& object) {
        return std::optional(LocalizedName::fromJson(object["name"]).value_or(LocalizedName()));
    };
    m_packStore.list(sharedFolder, this, [this, nameOf](const QStringList& ids) {
        // While saving fails, a pack may exist only in the other store's memory.
        const auto isGone = [this, listed = QSet(ids.begin(), ids.end())](const Entry& entry) {
            return !entry.isAlwaysListed && !listed.contains(entry.id)
                   && !m_loaded.contains(entry.id) && !m_store.isFailing();
        };
        if (m_entries.removeIf(isGone) > 0) {
            saveIndex();
            emit changed();
        }
        // The packs are added together at the end, so that the list is rebuilt only once.
        const auto found = std::make_shared<QList<Entry>>();
        for (const QString& id : ids) {
            if (!isPackId(id) || indexOf(id) >= 0)
                continue;
            storeOf(id).read(packFile(id), formatOf(id), nameOf, this,
                             [found, id](const std::optional<LocalizedName>& name) {
                                 if (name)
                                     found->append({id, *name, false});
                             });
        }
        const auto addFound = [this, found] {
            found->removeIf([this](const Entry& entry) { return indexOf(entry.id) >= 0; });
            if (found->isEmpty())
                return;
            m_entries += *found;
            saveIndex();
            emit changed();
        };
        m_packStore.afterwards(this, [this, addFound] { m_store.afterwards(this, addFound); });
    });
}

void PackLibrary::dropUnplayedLevels(PlayablePack& pack) const
{
    for (int level = pack.size() - keptGeneratedLevels - 1; level >= 0; --level) {
        // The open level is kept, since its first save may not have been written yet.
        if (const QString key = pack.keys[level]; m_player.wasPlayed(key) || key == m_bookmark.key)
            continue;
        pack.keys.removeAt(level);
        pack.pack.levels.erase(pack.pack.levels.begin() + level);
    }
}

void PackLibrary::takeLoaded(const QString& id, const SharedPack& pack)
{
    if (const Entry entry = m_entries.value(indexOf(id)); entry.isAlwaysListed) {
        // A generated pack uses its built-in name, not the stored one.
        PlayablePack named = pack ? *pack : PlayablePack(id, Pack());
        named.pack.name = entry.name;
        addToIndex(std::make_shared<const PlayablePack>(std::move(named)));
    } else if (pack) {
        addToIndex(pack);
    } else {
        removeFromIndex(id);
    }
}

void PackLibrary::addToIndex(const SharedPack& pack)
{
    m_loaded.insert(pack->id, pack);
    if (indexOf(pack->id) < 0) {
        m_entries.append({pack->id, pack->pack.name, false});
        saveIndex();
    } else if (std::exchange(m_entries[indexOf(pack->id)].name, pack->pack.name)
               != pack->pack.name) {
        saveIndex();
    }
    emit changed();
}

void PackLibrary::removeFromIndex(const QString& id)
{
    m_loaded.remove(id);
    if (m_entries.removeIf([&](const Entry& entry) { return entry.id == id; }) == 0)
        return;
    saveIndex();
    emit changed();
}

void PackLibrary::saveIndex()
{
    LibraryIndex index{{}, m_bookmark};
    for (const Entry& entry : std::as_const(m_entries)) {
        if (!entry.isAlwaysListed)
            index.packs.append({entry.id, entry.name});
    }
    m_store.write(m_player.folder + indexFile, LibraryIndex::format,
                  [index] { return index.toJson(); });
}

QList<PackLibrary::Entry> PackLibrary::ownEntries() const
{
    QList<Entry> own = m_entries;
    own.removeIf([](const Entry& entry) { return !isOwn(entry.id); });
    return own;
}

LocalizedName PackLibrary::unusedOwnName() const
{
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? QString() : ' ' + QString::number(number);
        LocalizedName name("My levels" + ending, "我的关卡" + ending);
        if (std::ranges::none_of(
                m_entries, [&](const Entry& entry) { return entry.name.text() == name.text(); }))
            return name;
    }
}

qsizetype PackLibrary::indexOf(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    return found == m_entries.end() ? -1 : found - m_entries.begin();
}

} // namespace baibian::chips
