#include "model/chips/worksheet/worksheet_level_list.h"

#include "files/chips/generated_levels.h"
#include "paint/chips/board_picture.h"

#include <QRandomGenerator>

namespace baibian::chips {

bool WorksheetLevelList::hasTangram() const
{
    return std::ranges::any_of(m_choices, [](const WorksheetLevelSource& choice) {
        return choice.level.puzzle->isTangram();
    });
}

int WorksheetLevelList::rowOf(const LevelRef& level) const
{
    const auto found = std::ranges::find_if(m_choices, [&](const WorksheetLevelSource& choice) {
        const auto& [pack, index] = choice.source;
        return pack && pack->id == level.pack->id && index == level.level
               && pack->keys[index] == level.pack->keys[index];
    });
    return found == m_choices.end() ? -1 : static_cast<int>(found - m_choices.begin());
}

QStringList WorksheetLevelList::gradeNames()
{
    QStringList names;
    for (const Grade grade : grades)
        names.append(nameOf(grade).text());
    return names;
}

void WorksheetLevelList::replaceWith(const LevelRef& level)
{
    std::vector<WorksheetLevelSource> replaced = m_choices;
    setChoices({});
    add(level.pack, std::max(0, level.level),
        level.level < 0 ? level.pack->size() - 1 : level.level);
    m_previousChoices = std::move(replaced);
    const auto isKept = [this](const WorksheetLevelSource& choice) {
        return choice.source.pack && rowOf(choice.source) >= 0;
    };
    if (!std::ranges::all_of(m_previousChoices, isKept) && !m_notices.isWarning())
        offerUndo(tr("This replaces the levels of your last worksheet."));
}

void WorksheetLevelList::add(const SharedPack& pack, int first, int last)
{
    std::vector<WorksheetLevelSource> added;
    for (int level = first; level <= last && std::ssize(added) <= maxChoices; ++level) {
        if (rowOf({pack, level}) < 0)
            added.push_back({pack->pack.levels[level], {pack, level}});
    }
    append(std::move(added));
}

void WorksheetLevelList::addGenerated(int grade, int count)
{
    const auto generate = [count, grade = grades.at(grade),
                           seed = QRandomGenerator::global()->generate64()] {
        Random random(seed);
        std::vector<WorksheetLevelSource> made;
        while (std::ssize(made) < count)
            made.push_back({endlessLevel(grade, random), {}, grade});
        return made;
    };
    m_generator.run(generate, this, std::bind_front(&WorksheetLevelList::append, this));
}

void WorksheetLevelList::move(int from, int to)
{
    if (!hasIndex(from, 0) || !hasIndex(to, 0)
        || !beginMoveRows({}, from, from, {}, to > from ? to + 1 : to))
        return;
    m_previousChoices = m_choices;
    const WorksheetLevelSource moved = m_choices[from];
    m_choices.erase(m_choices.begin() + from);
    m_choices.insert(m_choices.begin() + to, moved);
    endMoveRows();
    emit changed();
}

void WorksheetLevelList::remove(int row)
{
    if (!hasIndex(row, 0))
        return;
    m_previousChoices = m_choices;
    beginRemoveRows({}, row, row);
    m_choices.erase(m_choices.begin() + row);
    endRemoveRows();
    emit changed();
}

void WorksheetLevelList::clear()
{
    if (m_choices.empty())
        return;
    m_previousChoices = m_choices;
    setChoices({});
    offerUndo(tr("The worksheet is empty now."));
}

void WorksheetLevelList::reloadFrom(const PackLibrary& library)
{
    std::vector<WorksheetLevelSource> choices = m_choices;
    for (WorksheetLevelSource& choice : choices) {
        const auto& [oldPack, oldLevel] = choice.source;
        const SharedPack pack = oldPack ? library.loaded(oldPack->id) : nullptr;
        if (!pack || pack == oldPack)
            continue;
        // A level whose board has changed has a new key, and is known only by its place.
        auto level = static_cast<int>(pack->keys.indexOf(oldPack->keys[oldLevel]));
        if (level < 0 && pack->size() == oldPack->size())
            level = oldLevel;
        if (level >= 0)
            choice = {pack->pack.levels[level], {pack, level}};
    }
    setChoices(choices);
}

void WorksheetLevelList::offerUndo(const QString& message)
{
    m_notices.show(Notices::Kind::Confirmation, message, {}, {tr("Undo"), [this] { undo(); }});
}

int WorksheetLevelList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
}

QVariant WorksheetLevelList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const WorksheetLevelSource& choice = m_choices[index.row()];
    switch (role) {
    case NameRole:
        return choice.source.pack ? choice.source.name() : nameOf(choice.grade).text();
    case PuzzleRole:
        return QVariant::fromValue(std::optional(*choice.level.puzzle));
    case OriginRole:
        return choice.source.pack ? choice.source.pack->pack.name.text() : tr("New puzzle");
    default:
        return {};
    }
}

QHash<int, QByteArray> WorksheetLevelList::roleNames() const
{
    return {{NameRole, "name"}, {PuzzleRole, "puzzle"}, {OriginRole, "origin"}};
}

void WorksheetLevelList::append(std::vector<WorksheetLevelSource> choices)
{
    m_notices.withdraw(Notices::Kind::Confirmation);
    if (const int room = maxChoices - rowCount(); std::ssize(choices) > room) {
        choices.erase(choices.begin() + room, choices.end());
        m_notices.show(Notices::Kind::Refusal,
                       tr("A worksheet holds up to %1 levels.").arg(maxChoices));
    }
    if (choices.empty())
        return;
    m_previousChoices = m_choices;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(choices.size()) - 1);
    std::ranges::move(choices, std::back_inserter(m_choices));
    endInsertRows();
    emit changed();
}

void WorksheetLevelList::setChoices(const std::vector<WorksheetLevelSource>& choices)
{
    beginResetModel();
    m_choices = choices;
    endResetModel();
    emit changed();
}

} // namespace baibian::chips
