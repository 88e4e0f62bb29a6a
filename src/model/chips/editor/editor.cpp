#include "model/chips/editor/editor.h"

#include "model/core/notices.h"
#include "model/core/settings.h"

namespace baibian::chips {
namespace {

constexpr auto editedSetting = "chips/edited"; // A pack's id and a level's place, or empty.

// A figure keeps only its outline, so the solver has to lay its chips out.
QList<Draft> draftsOf(const std::vector<Level>& levels, const std::stop_token& stop)
{
    QList<Draft> drafts;
    for (const Level& level : levels) {
        const Puzzle& puzzle = *level.puzzle;
        if (!puzzle.isTangram())
            drafts.emplace_back(level.name, GridSketch{puzzle.board(), puzzle.sharedChipSet()});
        else
            drafts.emplace_back(
                level.name, FigureSketch::of(puzzle, solutionOf(puzzle, stop).value_or(Seats())));
    }
    return drafts;
}

} // namespace

Editor::Editor(Library& library, ChipsSession& session, const Services& services)
    : m_library(library),
      m_session(session),
      m_settings(services.settings),
      m_notices(services.notices),
      m_workbook(library),
      m_inspector(m_workbook),
      m_easel(m_workbook, m_inspector),
      m_chipBox(m_workbook)
{
    connect(&m_workbook, &Workbook::changed, this, &Editor::followDraft);
    connect(&m_workbook, &Workbook::removed, this, [this](const QString& name) {
        m_notices.show(Notices::Kind::Confirmation,
                       tr("Deleted “%1”. Undo brings it back.").arg(name));
    });
    connect(&session, &Session::positionChanged, this, &Editor::followTable);
}

void Editor::resume()
{
    const QStringList edited = m_settings.value(editedSetting).toString().split(' ');
    if (!Library::isOwn(edited.first()))
        return;
    m_library.load(edited.first(), [this, draft = edited.last().toInt()](const SharedPack& pack) {
        // A file that was asked for in the meantime has cleared the setting, and goes first.
        if (pack && pack->book && !m_settings.value(editedSetting).toString().isEmpty())
            open(pack->id, *pack->book, draft);
    });
}

void Editor::beginPack()
{
    open(Library::newOwnId(),
         {unusedPackName(), {Draft({}, GridSketch::blank(ChipSet::classic()))}}, 0);
    if (std::ranges::any_of(m_library.entries(), Library::isOwn, &Library::Entry::id))
        m_notices.show(Notices::Kind::Confirmation,
                       tr("A new pack. Your earlier ones are in Levels."));
}

void Editor::editPack(const SharedPack& pack)
{
    if (const std::optional<Book>& book = pack->book) {
        open(pack->id, *book, pack->id == m_workbook.id() ? m_workbook.current() : 0);
    } else if (pack->size() > Book::maxDrafts) {
        m_notices.show(Notices::Kind::Refusal, tr("The editor holds up to %L1 levels in a pack. "
                                                  "Open one level, and edit a copy of that.")
                                                   .arg(Book::maxDrafts));
    } else if (pack->size() > 0) {
        const Name name(tr("%1 (copy)").arg(pack->pack.name.text()).left(Name::maxLength));
        copy(pack->pack.levels, std::bind_front(&Editor::openAsNewPack, this, name));
    }
}

void Editor::editLevel(const Place& place)
{
    if (const std::optional<Book>& book = place.pack->book)
        open(place.pack->id, *book, book->draftOfLevel(place.level));
    else
        copy({place.pack->pack.levels[place.level]},
             std::bind_front(&Editor::addToLatestPack, this));
}

void Editor::tryLevel()
{
    const std::optional<Puzzle>& puzzle = draft().puzzle;
    if (m_mode != Editing || !puzzle || !m_inspector.isSolvable())
        return;
    m_session.openScratch(Position(*puzzle));
    setMode(Trying);
}

void Editor::goBack()
{
    if (m_mode == Trying) {
        setMode(Editing);
    } else if (m_mode == Editing) {
        close();
        emit left();
    }
}

void Editor::close()
{
    m_copying.cancel();
    m_workbook.flush();
    m_settings.setValue(editedSetting, QString());
    setMode(Closed);
}

void Editor::open(const QString& id, const Book& book, int draft)
{
    m_copying.cancel();
    m_workbook.open(id, book, draft);
    setMode(Editing);
}

void Editor::copy(std::vector<Level> levels, const std::function<void(const QList<Draft>&)>& done)
{
    m_notices.show(Notices::Kind::Confirmation, tr("Copying…"));
    m_copying.start(std::bind_front(draftsOf, std::move(levels)), [this, done](
                                                                      const QList<Draft>& drafts) {
        done(drafts);
        m_notices.show(Notices::Kind::Confirmation,
                       tr("This is a copy, in a pack of your own. The original stays as it is."));
    });
}

void Editor::addToLatestPack(const QList<Draft>& drafts)
{
    QString latest;
    for (const Library::Entry& entry : m_library.entries())
        latest = Library::isOwn(entry.id) ? entry.id : latest;
    m_library.load(latest, [this, drafts](const SharedPack& pack) {
        if (!pack || !pack->book || pack->book->drafts.size() >= Book::maxDrafts) {
            openAsNewPack(unusedPackName(), drafts);
            return;
        }
        open(pack->id, *pack->book, static_cast<int>(pack->book->drafts.size()) - 1);
        m_workbook.insert(drafts);
    });
}

void Editor::openAsNewPack(const Name& name, const QList<Draft>& drafts)
{
    const auto pack = std::make_shared<const PlayablePack>(Library::newOwnId(), Book{name, drafts});
    m_library.add(pack);
    editPack(pack);
}

Name Editor::unusedPackName() const
{
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? QString() : ' ' + QString::number(number);
        Name name("My levels" + ending, "我的关卡" + ending);
        if (std::ranges::none_of(m_library.entries(), [&](const Library::Entry& entry) {
                return entry.name.text() == name.text();
            }))
            return name;
    }
}

void Editor::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_onTable.reset();
    followDraft();
    emit modeChanged();
}

void Editor::followDraft()
{
    if (m_mode != Editing)
        return;
    m_settings.setValue(editedSetting,
                        m_workbook.id() + ' ' + QString::number(m_workbook.current()));
    if (const auto* figure = std::get_if<FigureSketch>(&draft().sketch);
        figure != nullptr && std::exchange(m_onTable, *figure) != *figure)
        m_session.openScratch(figure->position());
}

void Editor::followTable()
{
    if (m_mode != Editing || !std::holds_alternative<FigureSketch>(draft().sketch))
        return;
    const FigureSketch figure = FigureSketch::of(m_session.position());
    m_onTable = figure;
    m_workbook.setSketch(figure);
}

} // namespace baibian::chips
