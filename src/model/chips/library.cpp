#include "model/chips/library.h"

#include "engine/chips/notation.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/pack_format.h"
#include "files/core/puzzle_code.h"

#include <QRandomGenerator>

#include <algorithm>

namespace baibian::chips {
namespace {

constexpr auto indexFile = "chips/library.json";
constexpr auto packFolder = "chips/packs";
constexpr auto ownPrefix = "own";

QString packFile(const QString& id)
{
    return packFolder + ('/' + id) + ".json";
}

Format formatOf(const QString& id)
{
    return Library::isOwn(id) ? Book::format : packFormat;
}

std::optional<SharedPack> parseStored(const QString& id, const QJsonObject& object)
{
    if (Library::isOwn(id)) {
        const auto book = Book::fromJson(object);
        return book ? std::optional(std::make_shared<const PlayablePack>(id, *book)) : std::nullopt;
    }
    auto pack = packFromJson(object);
    if (!pack
        || std::ranges::any_of(pack->levels, [](const Level& level) { return !level.puzzle; }))
        return std::nullopt;
    return std::make_shared<const PlayablePack>(id, std::move(*pack));
}

} // namespace

QString Library::newOwnId()
{
    return ownPrefix + QString::number(QRandomGenerator::global()->generate64(), 16);
}

bool Library::isOwn(const QString& id)
{
    return id.startsWith(ownPrefix);
}

Library::Library(Store& store, Store& packStore) : m_store(store), m_packStore(packStore)
{
    for (const BundledPack& bundled : BundledPack::all()) {
        m_entries.append({bundled.id, bundled.name, true});
        m_loaded.insert(bundled.id,
                        std::make_shared<const PlayablePack>(bundled.id, bundled.read()));
    }
    m_entries.append({diceId, {"Dice", "骰子"}, true});
    m_entries.append({endlessId, {"Endless", "无尽"}, true});
    m_entries.append({dailyId, {"Daily", "每日一题"}, true});
    m_firstPack = m_loaded.value(m_entries.first().id);
}

void Library::resume(const std::function<void(const Place&)>& done)
{
    const auto take = [=, this](std::optional<LibraryIndex> read) {
        const LibraryIndex index = std::move(read).value_or(LibraryIndex());
        for (const auto& [id, name] : index.packs)
            m_entries.append({id, name, false});
        m_bookmark = index.bookmark;
        emit changed();
        load(m_bookmark.pack, [this, done](const SharedPack&) { done(lastPlace()); });
        adoptUnlistedPacks();
    };
    m_store.read(indexFile, LibraryIndex::format, LibraryIndex::fromJson, this, take);
}

Place Library::lastPlace() const
{
    const SharedPack pack = loaded(m_bookmark.pack);
    if (!pack || pack->size() == 0)
        return {m_firstPack, 0};
    // The key finds a level that has moved; the number tells apart two that are the same.
    const bool isInPlace = pack->keys.value(m_bookmark.level) == m_bookmark.key;
    const qsizetype moved = isInPlace ? -1 : pack->keys.indexOf(m_bookmark.key);
    return {pack, std::clamp(moved >= 0 ? static_cast<int>(moved) : m_bookmark.level, 0,
                             pack->size() - 1)};
}

void Library::remember(const Place& place)
{
    const LibraryIndex::Bookmark bookmark{place.pack->id, place.level,
                                          place.pack->keys[place.level]};
    if (std::exchange(m_bookmark, bookmark) != bookmark)
        saveIndex();
}

void Library::load(const QString& id, const std::function<void(const SharedPack&)>& done)
{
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
                         // It may have been replaced while it was being read.
                         if (!m_loaded.contains(id))
                             takeLoaded(id, pack.value_or(nullptr));
                         for (const auto& listener : m_waiting.take(id))
                             listener(m_loaded.value(id));
                     });
}

void Library::add(const SharedPack& pack)
{
    storeOf(pack->id).write(packFile(pack->id), formatOf(pack->id), [pack] {
        return pack->book ? pack->book->toJson() : packToJson(pack->pack);
    });
    enlist(pack);
}

void Library::append(const QString& id, const Level& level, std::function<void(const Place&)> done)
{
    load(id, [this, id, level, done = std::move(done)](SharedPack pack) {
        const QString key = puzzleKey(puzzleText(*level.puzzle));
        if (!pack || !pack->keys.contains(key)) {
            auto longer = std::make_shared<PlayablePack>(
                pack ? *pack : PlayablePack(id, Pack{{"Pasted puzzles", "粘贴的谜题"}, {}}));
            longer->pack.levels.push_back(level);
            longer->keys.append(key);
            pack = longer;
            add(pack);
        }
        done({pack, static_cast<int>(pack->keys.indexOf(key))});
    });
}

void Library::remove(const QString& id)
{
    storeOf(id).retire(packFile(id));
    delist(id);
}

// What the player draws must not wait behind a huge pack that is being read.
Store& Library::storeOf(const QString& id) const
{
    return isOwn(id) ? m_store : m_packStore;
}

// The list is only an index: should it be lost, the packs themselves bring it back.
void Library::adoptUnlistedPacks()
{
    m_packStore.list(packFolder, this, [this](const QStringList& ids) {
        for (const QString& id : ids) {
            if (indexOf(id) < 0)
                load(id, [](const SharedPack&) {});
        }
    });
}

void Library::takeLoaded(const QString& id, const SharedPack& pack)
{
    if (const Entry entry = m_entries.value(indexOf(id)); pack || entry.isAlwaysListed)
        enlist(pack ? pack : std::make_shared<const PlayablePack>(id, Pack{entry.name, {}}));
    else
        delist(id);
}

void Library::enlist(const SharedPack& pack)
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

void Library::delist(const QString& id)
{
    m_loaded.remove(id);
    if (m_entries.removeIf([&](const Entry& entry) { return entry.id == id; }) == 0)
        return;
    saveIndex();
    emit changed();
}

void Library::saveIndex()
{
    LibraryIndex index{{}, m_bookmark};
    for (const Entry& entry : std::as_const(m_entries)) {
        if (!entry.isAlwaysListed)
            index.packs.append({entry.id, entry.name});
    }
    m_store.write(indexFile, LibraryIndex::format, [index] { return index.toJson(); });
}

qsizetype Library::indexOf(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    return found == m_entries.end() ? -1 : found - m_entries.begin();
}

} // namespace baibian::chips
