#include "model/chips/level_list_model.h"

#include "paint/chips/board_picture.h"

#include <algorithm>

namespace baibian::chips {

LevelListModel::LevelListModel(PackLibrary& library, LevelGenerator& generator, Session& session)
    : m_library(library),
      m_generator(generator),
      m_session(session),
      m_packs(library, session.recordStore()),
      m_pack(library.firstPack())
{
    connect(&library, &PackLibrary::changed, this, [this] {
        setPack(m_library.loaded(m_pack->id));
        emit packChanged();
    });
    const auto updateProgress = [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1),
                             {SolvedRole, BegunRole, BestTimeRole, BestAssistedTimeRole});
        emit packChanged();
    };
    connect(&session.autosave(), &Autosave::savedKeysChanged, this, updateProgress);
    connect(&session.recordStore(), &RecordStore::changed, this, updateProgress);
}

void LevelListModel::showOpenPack()
{
    setPack(m_open.pack ? m_library.loaded(m_open.pack->id) : nullptr);
    m_packs.loadIfShort();
}

void LevelListModel::setOpenLevel(const LevelRef& place)
{
    m_open = place;
    emit packChanged();
}

int LevelListModel::pack() const
{
    return static_cast<int>(m_library.indexOf(m_pack->id));
}

void LevelListModel::showPack(int pack)
{
    m_library.load(m_library.entries().value(pack).id,
                   std::bind_front(&LevelListModel::setPack, this));
}

bool LevelListModel::canRemovePack() const
{
    return pack() >= 0 && m_library.entries()[pack()].isRemovable();
}

QString LevelListModel::progress() const
{
    QStringList parts;
    if (rowCount() > 0)
        parts.append(tr("%L1 of %L2 solved").arg(m_packs.solvedIn(*m_pack)).arg(rowCount()));
    if (const int drafts = m_pack->draftCount(); drafts > 0)
        parts.append(tr("%n draft(s)", nullptr, drafts));
    return parts.join(" · ");
}

void LevelListModel::choose(int level)
{
    if (level < 0 || level >= rowCount())
        return;
    emit chosen({m_pack, level});
}

void LevelListModel::removePack()
{
    if (!canRemovePack())
        return;
    const SharedPack removed = m_pack;
    setPack(m_library.firstPack());
    emit packRemoved(removed, [this, removed, restore = m_library.remove(removed)] {
        restore();
        setPack(m_library.loaded(removed->id));
    });
}

int LevelListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_pack->size();
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const QString& key = m_pack->keys[index.row()];
    switch (role) {
    case NameRole:
        return LevelRef{m_pack, index.row()}.name();
    case NamedRole:
        return !m_pack->pack.levels[index.row()].name.isEmpty();
    case PuzzleRole:
        return QVariant::fromValue(std::optional(m_pack->puzzle(index.row())));
    case SolvedRole:
        return m_session.records().contains(key);
    case BegunRole:
        return m_session.autosave().hasSave(key);
    case BestTimeRole:
        return m_session.bestTimeOf(key, false);
    case BestAssistedTimeRole:
        return m_session.bestTimeOf(key, true);
    default:
        return {};
    }
}

QHash<int, QByteArray> LevelListModel::roleNames() const
{
    return {{NameRole, "name"},
            {NamedRole, "named"},
            {PuzzleRole, "puzzle"},
            {SolvedRole, "solved"},
            {BegunRole, "begun"},
            {BestTimeRole, "bestTime"},
            {BestAssistedTimeRole, "bestAssistedTime"}};
}

void LevelListModel::setPack(const SharedPack& pack)
{
    if (!pack || pack == m_pack)
        return;
    beginResetModel();
    m_pack = pack;
    endResetModel();
    emit packChanged();
}

} // namespace baibian::chips
