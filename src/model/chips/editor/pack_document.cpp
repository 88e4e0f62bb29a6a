#include "model/chips/editor/pack_document.h"

#include "files/chips/timed_search.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {
namespace {

using namespace std::chrono_literals;

DraftLevel blankLike(const DraftLevel& model)
{
    const auto* grid = std::get_if<GridDraft>(&model.boardDraft);
    if (grid == nullptr)
        return {{}, TangramDraft::blank()};
    return {{},
            GridDraft{{grid->board.width(), grid->board.height(), CellType::Open}, grid->chips}};
}

} // namespace

class PackDocument::Change : public QUndoCommand {
public:
    Change(PackDocument& document, MergeKind mergeKind, Content after)
        : m_document(document),
          m_mergeKind(mergeKind),
          m_gesture(document.m_gesture),
          m_before(document.m_content),
          m_after(std::move(after))
    {
    }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return static_cast<int>(m_mergeKind); }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const Change*>(command);
        if (next->m_gesture != m_gesture)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    PackDocument& m_document;
    MergeKind m_mergeKind;
    int m_gesture;
    Content m_before;
    Content m_after;
};

PackDocument::PackDocument(PackLibrary& library)
    : m_library(library), m_content{{{}, {DraftLevel({}, GridDraft::blank(ChipSet::classic()))}}}
{
    m_history.setUndoLimit(300);
    m_storeDelay.setSingleShot(true);
    m_storeDelay.setInterval(120ms);
    m_storeDelay.callOnTimeout(this, &PackDocument::store);
}

void PackDocument::open(const QString& id, const DraftPack& draftPack, int draft)
{
    flush();
    // Reopening the same pack keeps its undo history.
    if (id == m_id) {
        setCurrent(draft);
        return;
    }
    m_history.clear();
    m_id = id;
    beginResetModel();
    m_content = {draftPack, std::clamp(draft, 0, static_cast<int>(draftPack.drafts.size()) - 1)};
    endResetModel();
    checkNext();
    emit changed();
}

void PackDocument::forget(const QString& id)
{
    if (id != m_id)
        return;
    m_checking.cancel();
    m_underCheck.reset();
    m_storeDelay.stop();
}

void PackDocument::flush()
{
    if (m_storeDelay.isActive())
        store();
}

void PackDocument::setPackName(const QString& name)
{
    if (name != packName())
        change(MergeKind::PackName,
               [&](Content& content) { content.draftPack.name = LocalizedName::shortened(name); });
}

void PackDocument::setLevelName(const QString& name)
{
    if (name != levelName())
        changeLevel(MergeKind::LevelName,
                    [&](DraftLevel& level) { level.name = LocalizedName::shortened(name); });
}

void PackDocument::setAuthor(const QString& author)
{
    if (author != this->author())
        change(MergeKind::Author, [&](Content& content) {
            content.draftPack.author = LocalizedName::shortened(author);
        });
}

void PackDocument::setInstruction(const QString& instruction)
{
    if (instruction != this->instruction())
        changeLevel(MergeKind::Instruction, [&](DraftLevel& level) {
            level.details.instruction = LocalizedName::shortened(instruction);
        });
}

void PackDocument::setStyleName(const QString& name)
{
    if (name != styleName())
        changeLevel(MergeKind::None,
                    [&](DraftLevel& level) { level.details.style = tangramStyleNamed(name); });
}

void PackDocument::revealChips()
{
    if (hidesSolution())
        changeLevel(MergeKind::None, [](DraftLevel& level) { level.hidesSolution = false; });
}

void PackDocument::setCurrent(int draft)
{
    if (draft < 0 || draft >= rowCount() || draft == current())
        return;
    endGesture();
    m_content.current = draft;
    checkNext();
    emit changed();
}

void PackDocument::setBoardDraft(const BoardDraft& boardDraft)
{
    changeBoard(MergeKind::None, boardDraft);
}

void PackDocument::extendBoardDraft(const BoardDraft& boardDraft)
{
    changeBoard(MergeKind::Stroke, boardDraft);
}

void PackDocument::insert(const QList<DraftLevel>& drafts)
{
    if (isFull() || drafts.isEmpty())
        return;
    change(MergeKind::None, [&](Content& content) {
        QList<DraftLevel>& all = content.draftPack.drafts;
        ++content.current;
        all = all.first(content.current) + drafts.mid(0, DraftPack::maxDrafts - all.size())
              + all.sliced(content.current);
    });
}

void PackDocument::add()
{
    insert({blankLike(draft())});
    emit added();
}

void PackDocument::remove()
{
    emit removed(nameOrNumber(draft().name.text(), current() + 1));
    change(MergeKind::None, [](Content& content) {
        QList<DraftLevel>& all = content.draftPack.drafts;
        const DraftLevel removed = all.takeAt(content.current);
        if (all.isEmpty())
            all.append(blankLike(removed));
        content.current = std::min(content.current, static_cast<int>(all.size()) - 1);
    });
}

void PackDocument::moveTo(int place)
{
    if (place >= 0 && place < rowCount() && place != current())
        change(MergeKind::None, [&](Content& content) {
            content.draftPack.drafts.move(std::exchange(content.current, place), place);
        });
}

int PackDocument::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(draftPack().drafts.size());
}

QVariant PackDocument::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const DraftLevel& row = draftPack().drafts[index.row()];
    switch (role) {
    case NameRole:
        return nameOrNumber(row.name.text(), index.row() + 1);
    case PictureRole:
        if (row.hidesSolution)
            return QVariant::fromValue(row.puzzle);
        return QVariant::fromValue(std::make_shared<const BoardDraft>(row.boardDraft));
    case IsDraftRole:
        return row.status != LevelStatus::Solvable;
    default:
        return {};
    }
}

QHash<int, QByteArray> PackDocument::roleNames() const
{
    return {{NameRole, "name"}, {PictureRole, "boardPicture"}, {IsDraftRole, "isDraft"}};
}

void PackDocument::change(MergeKind mergeKind, const std::function<void(Content&)>& edit)
{
    Content content = m_content;
    edit(content);
    m_history.push(new Change(*this, mergeKind, std::move(content)));
}

void PackDocument::changeLevel(MergeKind mergeKind, const std::function<void(DraftLevel&)>& edit)
{
    change(mergeKind, [&](Content& content) { edit(content.draftPack.drafts[content.current]); });
}

void PackDocument::changeBoard(MergeKind mergeKind, const BoardDraft& boardDraft)
{
    if (boardDraft != draft().boardDraft)
        changeLevel(mergeKind,
                    [&](DraftLevel& level) { level = {level.name, boardDraft, level.details}; });
}

// Replaces the document's content. Rows are added or removed at the end and all are marked as
// changed, which is cheap because a view redraws only the visible ones.
void PackDocument::show(const Content& content)
{
    const int before = rowCount();
    const int after = static_cast<int>(content.draftPack.drafts.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_content = content;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit dataChanged(index(0), index(after - 1));
    storeSoon();
    checkNext();
    emit changed();
}

void PackDocument::storeSoon()
{
    // A running timer is not restarted, so that a long stroke cannot keep postponing the save.
    if (!m_storeDelay.isActive())
        m_storeDelay.start();
}

void PackDocument::store()
{
    m_storeDelay.stop();
    m_library.add(std::make_shared<const PlayablePack>(m_id, draftPack()));
}

// Starts checking the next unchecked level, beginning with the current one.
void PackDocument::checkNext()
{
    for (int step = 0; step < rowCount(); ++step) {
        const DraftLevel& next = draftPack().drafts[(current() + step) % rowCount()];
        if (!next.puzzle || next.status != LevelStatus::Unchecked)
            continue;
        // A check of the same board is left running, so that typing a name does not restart a long
        // search.
        if (std::exchange(m_underCheck, next.boardDraft) != next.boardDraft)
            m_checking.start(std::bind_front(statusOf, *next.puzzle, 10s),
                             std::bind_front(&PackDocument::takeStatus, this, next.boardDraft));
        return;
    }
    m_checking.cancel();
    m_underCheck.reset();
}

void PackDocument::takeStatus(const BoardDraft& boardDraft, LevelStatus status)
{
    m_underCheck.reset();
    for (DraftLevel& draft : m_content.draftPack.drafts)
        draft.status = draft.boardDraft == boardDraft ? status : draft.status;
    emit dataChanged(index(0), index(rowCount() - 1), {IsDraftRole});
    if (status == LevelStatus::Solvable)
        storeSoon();
    checkNext();
    emit changed();
}

} // namespace baibian::chips
