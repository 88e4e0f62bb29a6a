#include "model/chips/editor/level_editor.h"

#include "files/core/settings.h"
#include "model/core/notices.h"

namespace baibian::chips {
namespace {

// Converts levels to drafts. A tangram stores only its outline, so the solver has to lay out its
// chips.
QList<DraftLevel> draftsOf(const std::vector<Level>& levels, const std::stop_token& stop)
{
    QList<DraftLevel> drafts;
    for (const Level& level : levels) {
        const Puzzle& puzzle = *level.puzzle;
        if (!puzzle.isTangram())
            drafts.emplace_back(level.name, GridDraft::of(puzzle), level.details);
        else
            drafts.emplace_back(
                level.name,
                TangramDraft::of(puzzle, solutionOf(puzzle, stop).value_or(PlacedChips())),
                level.details);
    }
    return drafts;
}

} // namespace

LevelEditor::LevelEditor(PackLibrary& library, ChipsSession& session, const AppServices& services)
    : m_library(library),
      m_session(session),
      m_settings(services.settings),
      m_notices(services.notices),
      m_document(library),
      m_checker(m_document),
      m_gridEdit(m_document, m_checker),
      m_chipPalette(m_document),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
               "chips/editor/EditorScreen.qml"),
      m_trialScreen(services.screens, gameId<Rules>(), AppScreen::Kind::Board),
      m_savingFails(services.store.isFailing())
{
    connect(&m_document, &PackDocument::changed, this, &LevelEditor::followDraft);
    connect(&m_document, &PackDocument::removed, this, [this](const QString& name) {
        m_notices.show(Notices::Kind::Confirmation,
                       tr("Deleted “%1”. Undo brings it back.").arg(name));
    });
    connect(&m_screen, &AppScreen::shownChanged, this, &LevelEditor::followMode);
    connect(&m_trialScreen, &AppScreen::shownChanged, this, &LevelEditor::followMode);
    connect(&m_screen, &AppScreen::dismissed, this, &LevelEditor::leave);
    connect(&services.store, &FileStore::writeFailed, this, [this] { setSavingFails(true); });
    connect(&services.store, &FileStore::writeRecovered, this, [this] { setSavingFails(false); });
}

LevelEditor::Mode LevelEditor::mode() const
{
    if (!m_screen.isShown())
        return Closed;
    return m_trialScreen.isShown() ? Trying : Editing;
}

void LevelEditor::resume()
{
    const QStringList edited = m_settings.value(editedSetting).toString().split(' ');
    if (!PackLibrary::isOwn(edited.first()))
        return;
    m_library.load(edited.first(), [this, draft = edited.last().toInt()](const SharedPack& pack) {
        // If a file was opened in the meantime, it has cleared the setting, and the editor stays
        // closed.
        if (pack && pack->draftPack && !m_settings.value(editedSetting).toString().isEmpty())
            open(pack->id, *pack->draftPack, draft);
    });
}

void LevelEditor::beginPack()
{
    open(PackLibrary::newOwnId(),
         {unusedPackName(), {DraftLevel({}, GridDraft::blank(ChipSet::classic()))}}, 0);
    if (std::ranges::any_of(m_library.entries(), PackLibrary::isOwn, &PackLibrary::Entry::id))
        m_notices.show(Notices::Kind::Confirmation,
                       tr("A new pack. Your earlier ones are in Levels."));
}

void LevelEditor::editPack(const SharedPack& pack)
{
    if (const std::optional<DraftPack>& draftPack = pack->draftPack) {
        open(pack->id, *draftPack, pack->id == m_document.id() ? m_document.current() : 0);
    } else if (pack->size() > DraftPack::maxDrafts) {
        m_notices.show(Notices::Kind::Refusal, tr("The editor holds up to %L1 levels in a pack. "
                                                  "Open one level, and edit a copy of that.")
                                                   .arg(DraftPack::maxDrafts));
    } else if (pack->size() > 0) {
        const auto name = LocalizedName::shortened(tr("%1 (copy)").arg(pack->pack.name.text()));
        copy(pack->pack.levels,
             [this, name, author = pack->pack.author](const QList<DraftLevel>& drafts) {
                 openAsNewPack({name, drafts, author});
             });
    }
}

void LevelEditor::editLevel(const LevelRef& place)
{
    if (const std::optional<DraftPack>& draftPack = place.pack->draftPack) {
        open(place.pack->id, *draftPack, draftPack->draftOfLevel(place.level));
        return;
    }
    Level level = place.pack->pack.levels[place.level];
    level.details.world = {};
    copy({level}, std::bind_front(&LevelEditor::addToLatestPack, this));
}

void LevelEditor::tryLevel()
{
    const std::optional<Puzzle>& puzzle = draft().puzzle;
    if (mode() != Editing || !puzzle || !m_checker.isSolvable())
        return;
    m_session.openScratch(Position(*puzzle));
    m_trialScreen.setShown(true);
}

void LevelEditor::leave()
{
    close();
    emit left();
}

void LevelEditor::close()
{
    m_copying.cancel();
    m_document.flush();
    m_settings.setValue(editedSetting, QString());
    m_screen.setShown(false);
    m_trialScreen.setShown(false);
}

void LevelEditor::open(const QString& id, const DraftPack& draftPack, int draft)
{
    m_copying.cancel();
    m_document.open(id, draftPack, draft);
    m_trialScreen.setShown(false);
    m_screen.setShown(true);
}

void LevelEditor::copy(std::vector<Level> levels,
                       const std::function<void(const QList<DraftLevel>&)>& done)
{
    m_notices.show(Notices::Kind::Confirmation, tr("Copying…"));
    m_copying.start(
        std::bind_front(draftsOf, std::move(levels)),
        [this, done](const QList<DraftLevel>& drafts) {
            done(drafts);
            m_notices.show(
                Notices::Kind::Confirmation,
                tr("This is a copy, in a pack of your own. The original stays as it is."));
        });
}

void LevelEditor::addToLatestPack(const QList<DraftLevel>& drafts)
{
    QString latest;
    for (const PackLibrary::Entry& entry : m_library.entries())
        latest = PackLibrary::isOwn(entry.id) ? entry.id : latest;
    m_library.load(latest, [this, drafts](const SharedPack& pack) {
        if (!pack || !pack->draftPack || pack->draftPack->drafts.size() >= DraftPack::maxDrafts) {
            openAsNewPack({unusedPackName(), drafts});
            return;
        }
        open(pack->id, *pack->draftPack, static_cast<int>(pack->draftPack->drafts.size()) - 1);
        m_document.insert(drafts);
    });
}

void LevelEditor::openAsNewPack(const DraftPack& draftPack)
{
    const auto pack = std::make_shared<const PlayablePack>(PackLibrary::newOwnId(), draftPack);
    m_library.add(pack);
    editPack(pack);
}

LocalizedName LevelEditor::unusedPackName() const
{
    for (int number = 1;; ++number) {
        const QString ending = number == 1 ? QString() : ' ' + QString::number(number);
        LocalizedName name("My levels" + ending, "我的关卡" + ending);
        if (std::ranges::none_of(m_library.entries(), [&](const PackLibrary::Entry& entry) {
                return entry.name.text() == name.text();
            }))
            return name;
    }
}

void LevelEditor::setSavingFails(bool fails)
{
    m_savingFails = fails;
    emit savingChanged();
}

void LevelEditor::followMode()
{
    m_onTable.reset();
    followDraft();
    emit modeChanged();
}

void LevelEditor::followDraft()
{
    if (mode() != Editing)
        return;
    m_settings.setValue(editedSetting,
                        m_document.id() + ' ' + QString::number(m_document.current()));
    if (const auto* figure = std::get_if<TangramDraft>(&draft().boardDraft);
        figure != nullptr && std::exchange(m_onTable, *figure) != *figure)
        m_session.openScratch(figure->position());
}

void LevelEditor::followTable()
{
    if (mode() != Editing || !std::holds_alternative<TangramDraft>(draft().boardDraft))
        return;
    const TangramDraft figure = TangramDraft::of(m_session.position());
    m_onTable = figure;
    m_document.setBoardDraft(figure);
}

} // namespace baibian::chips
