#include "model/chips/editor/workbook.h"

#include "model/chips/timed_search.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {
namespace {

using namespace std::chrono_literals;

Draft blankLike(const Draft& model)
{
    const auto* grid = std::get_if<GridSketch>(&model.sketch);
    if (grid == nullptr)
        return {{}, FigureSketch::blank()};
    return {{}, GridSketch{{grid->board.width(), grid->board.height(), Ground::Open}, grid->chips}};
}

} // namespace

class Workbook::Change : public QUndoCommand {
public:
    Change(Workbook& workbook, Run run, Page after)
        : m_workbook(workbook),
          m_run(run),
          m_gesture(workbook.m_gesture),
          m_before(workbook.m_page),
          m_after(std::move(after))
    {
    }

    void undo() override { m_workbook.show(m_before); }
    void redo() override { m_workbook.show(m_after); }
    int id() const override { return static_cast<int>(m_run); }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const Change*>(command);
        if (next->m_gesture != m_gesture)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    Workbook& m_workbook;
    Run m_run;
    int m_gesture;
    Page m_before;
    Page m_after;
};

Workbook::Workbook(Library& library)
    : m_library(library), m_page{{{}, {Draft({}, GridSketch::blank(ChipSet::classic()))}}}
{
    m_history.setUndoLimit(300);
    connect(&m_history, &QUndoStack::canUndoChanged, this, &Workbook::historyChanged);
    connect(&m_history, &QUndoStack::canRedoChanged, this, &Workbook::historyChanged);
    m_storeDelay.setSingleShot(true);
    m_storeDelay.setInterval(120ms);
    m_storeDelay.callOnTimeout(this, &Workbook::store);
}

void Workbook::open(const QString& id, const Book& book, int draft)
{
    flush();
    // Leaving the editor and coming back keeps what can be undone.
    if (id == m_id) {
        setCurrent(draft);
        return;
    }
    m_history.clear();
    m_id = id;
    beginResetModel();
    m_page = {book, std::clamp(draft, 0, static_cast<int>(book.drafts.size()) - 1)};
    endResetModel();
    checkNext();
    emit changed();
}

void Workbook::forget(const QString& id)
{
    if (id != m_id)
        return;
    m_checking.cancel();
    m_underCheck.reset();
    m_storeDelay.stop();
}

void Workbook::flush()
{
    if (m_storeDelay.isActive())
        store();
}

void Workbook::setPackName(const QString& name)
{
    if (name != packName())
        change(Run::PackName,
               [&](Page& page) { page.book.name = Name(name.left(Name::maxLength)); });
}

void Workbook::setLevelName(const QString& name)
{
    if (name != levelName())
        change(Run::LevelName, [&](Page& page) {
            page.book.drafts[page.current].name = Name(name.left(Name::maxLength));
        });
}

void Workbook::setCurrent(int draft)
{
    if (draft < 0 || draft >= rowCount() || draft == current())
        return;
    endGesture();
    m_page.current = draft;
    checkNext();
    emit changed();
}

void Workbook::setSketch(const Sketch& sketch)
{
    redraw(Run::None, sketch);
}

void Workbook::extendSketch(const Sketch& sketch)
{
    redraw(Run::Stroke, sketch);
}

void Workbook::insert(const QList<Draft>& drafts)
{
    if (isFull() || drafts.isEmpty())
        return;
    change(Run::None, [&](Page& page) {
        QList<Draft>& all = page.book.drafts;
        ++page.current;
        all = all.first(page.current) + drafts.mid(0, Book::maxDrafts - all.size())
              + all.sliced(page.current);
    });
}

void Workbook::add()
{
    insert({blankLike(draft())});
    emit added();
}

void Workbook::remove()
{
    emit removed(nameOrNumber(draft().name.text(), current() + 1));
    change(Run::None, [](Page& page) {
        QList<Draft>& all = page.book.drafts;
        const Draft removed = all.takeAt(page.current);
        if (all.isEmpty())
            all.append(blankLike(removed));
        page.current = std::min(page.current, static_cast<int>(all.size()) - 1);
    });
}

void Workbook::moveTo(int place)
{
    if (place >= 0 && place < rowCount() && place != current())
        change(Run::None, [&](Page& page) {
            page.book.drafts.move(std::exchange(page.current, place), place);
        });
}

int Workbook::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(book().drafts.size());
}

QVariant Workbook::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Draft& row = book().drafts[index.row()];
    switch (role) {
    case NameRole:
        return nameOrNumber(row.name.text(), index.row() + 1);
    case SketchRole:
        return QVariant::fromValue(std::make_shared<const Sketch>(row.sketch));
    case IsDraftRole:
        return row.fitness != Fitness::Solvable;
    default:
        return {};
    }
}

QHash<int, QByteArray> Workbook::roleNames() const
{
    return {{NameRole, "name"}, {SketchRole, "sketch"}, {IsDraftRole, "isDraft"}};
}

void Workbook::change(Run run, const std::function<void(Page&)>& edit)
{
    Page page = m_page;
    edit(page);
    m_history.push(new Change(*this, run, std::move(page)));
}

void Workbook::redraw(Run run, const Sketch& sketch)
{
    if (sketch != draft().sketch)
        change(run, [&](Page& page) { page.book.drafts[page.current] = {draft().name, sketch}; });
}

// Rows come and go at the end, and all say that they have changed: a view redraws only the few that
// it shows.
void Workbook::show(const Page& page)
{
    const int before = rowCount();
    const int after = static_cast<int>(page.book.drafts.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_page = page;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit dataChanged(index(0), index(after - 1));
    storeSoon();
    checkNext();
    emit changed();
}

void Workbook::storeSoon()
{
    // Not restarted, so that a long stroke can't put storing off.
    if (!m_storeDelay.isActive())
        m_storeDelay.start();
}

void Workbook::store()
{
    m_storeDelay.stop();
    m_library.add(std::make_shared<const PlayablePack>(m_id, book()));
}

// The current level first.
void Workbook::checkNext()
{
    for (int step = 0; step < rowCount(); ++step) {
        const Draft& next = book().drafts[(current() + step) % rowCount()];
        if (!next.puzzle || next.fitness != Fitness::Unchecked)
            continue;
        // Typing a name must not start a long search again.
        if (std::exchange(m_underCheck, next.sketch) != next.sketch)
            m_checking.start(std::bind_front(fitnessOf, *next.puzzle, 10s),
                             std::bind_front(&Workbook::takeFitness, this, next.sketch));
        return;
    }
    m_checking.cancel();
    m_underCheck.reset();
}

void Workbook::takeFitness(const Sketch& sketch, Fitness fitness)
{
    m_underCheck.reset();
    for (Draft& draft : m_page.book.drafts)
        draft.fitness = draft.sketch == sketch ? fitness : draft.fitness;
    emit dataChanged(index(0), index(rowCount() - 1), {IsDraftRole});
    if (fitness == Fitness::Solvable)
        storeSoon();
    checkNext();
    emit changed();
}

} // namespace baibian::chips
