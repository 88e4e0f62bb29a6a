#include "model/chips/levels/level_list_model.h"

#include "files/chips/bundled_packs.h"
#include "files/chips/generated_levels.h"
#include "files/chips/level_records.h"
#include "model/chips/tangram_style_controller.h"
#include "paint/chips/board_picture.h"

#include <algorithm>

namespace baibian::chips {

LevelListModel::LevelListModel(PackLibrary& library, SolutionStore& solutions, Session& session)
    : m_library(library),
      m_solutions(solutions),
      m_session(session),
      m_packs(library, session.recordStore()),
      m_pack(std::make_shared<const PlayablePack>(QString(), Pack()))
{
    connect(&library, &PackLibrary::changed, this, [this] {
        setPack(m_library.loaded(m_pack->id));
        emit packChanged();
    });
    const auto updateProgress = [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1),
                             {SolvedRole, BegunRole, BestTimeRole, BestAssistedTimeRole,
                              StyleNameRole, StyleIconRole});
        emit packChanged();
    };
    connect(&session.autosave(), &Autosave::savedKeysChanged, this, updateProgress);
    connect(&session.recordStore(), &RecordStore::changed, this, updateProgress);
    connect(&solutions, &SolutionStore::changed, this,
            [this](const QString& key) { refreshLevel({SolutionsRole}, key); });
    connect(&m_difficulties, &LevelDifficultyRater::rated, this, [this](const QString& key) {
        refreshLevel({DifficultyRole, DifficultyNameRole}, key);
    });
}

void LevelListModel::showOpenPack()
{
    setPack(m_open.pack ? m_library.loaded(m_open.pack->id) : nullptr);
    m_packs.loadFirstPacks();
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
    showPackWithId(m_library.entries().value(pack).id);
}

void LevelListModel::showPackWithId(const QString& id)
{
    m_library.load(id, std::bind_front(&LevelListModel::setPack, this));
}

bool LevelListModel::canRemovePack() const
{
    return pack() >= 0 && m_library.entries()[pack()].isRemovable();
}

bool LevelListModel::isSolved(int level) const
{
    return chips::isSolved(m_session.records(), m_pack->keys[level]);
}

QString LevelListModel::progress() const
{
    QStringList parts;
    if (!m_pack->pack.author.isEmpty())
        parts.append(tr("By %1").arg(m_pack->pack.author.text().simplified()));
    const qsizetype solved = m_packs.solvedIn(*m_pack);
    if (!PackLibrary::isGenerated(packId()) && rowCount() > 0)
        parts.append(tr("%L1 of %L2 solved").arg(solved).arg(rowCount()));
    else if (solved > 0)
        parts.append(tr("%L1 solved").arg(solved));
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
    setPack(m_library.bundled(BundledPack::classicId));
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
    const Puzzle& puzzle = m_pack->puzzle(index.row());
    const auto solvedStyle = hardestSolvedStyle(m_session.records(), key);
    const TangramStyle style = solvedStyle.value_or(TangramStyle::Silhouette);
    switch (role) {
    case NameRole:
        return LevelRef{m_pack, index.row()}.name();
    case PuzzleRole:
        return QVariant::fromValue(std::optional(puzzle));
    case DifficultyRole:
    case DifficultyNameRole: {
        // A generated level keeps the grade that its name states.
        auto grade = PackLibrary::isGenerated(m_pack->id)
                         ? gradeInName(m_pack->pack.levels[index.row()])
                         : std::nullopt;
        if (!grade || grade == Grade::Logic)
            grade = m_difficulties.difficultyOf(key, puzzle);
        if (role == DifficultyRole)
            return grade ? dotsOf(*grade) : 0;
        return grade ? nameOf(*grade).text() : QString();
    }
    case SolvedRole:
        return solvedStyle.has_value();
    case SolutionsRole:
        return solvedStyle ? m_solutions.solutionsOf(key, puzzle) : QVariantList();
    case BegunRole:
        return m_session.autosave().hasSave(key);
    case BestTimeRole:
    case BestAssistedTimeRole:
        return m_session.bestTimeOf(recordKeyOf(key, style), role == BestAssistedTimeRole);
    case StyleNameRole:
        return style == TangramStyle::Silhouette ? QString()
                                                 : TangramStyleController::titleOf(style);
    case StyleIconRole:
        return style == TangramStyle::Silhouette ? QString() : nameOf(style);
    default:
        return {};
    }
}

QHash<int, QByteArray> LevelListModel::roleNames() const
{
    return {{NameRole, "name"},
            {PuzzleRole, "puzzle"},
            {DifficultyRole, "difficulty"},
            {DifficultyNameRole, "difficultyName"},
            {SolvedRole, "solved"},
            {SolutionsRole, "solutions"},
            {StyleNameRole, "styleName"},
            {StyleIconRole, "styleIcon"},
            {BegunRole, "begun"},
            {BestTimeRole, "bestTime"},
            {BestAssistedTimeRole, "bestAssistedTime"}};
}

void LevelListModel::refreshLevel(const QList<int>& roles, const QString& key)
{
    // A pack may hold the same puzzle several times.
    if (const qsizetype first = m_pack->keys.indexOf(key); first >= 0) {
        emit dataChanged(index(static_cast<int>(first)),
                         index(static_cast<int>(m_pack->keys.lastIndexOf(key))), roles);
    }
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
