#include "model/chips/editor/level_editor.h"

#include "files/core/settings.h"
#include "model/core/notices.h"

namespace baibian::chips {

LevelEditor::LevelEditor(PackLibrary& library, ChipsSession& session, const AppServices& services)
    : m_library(library),
      m_session(session),
      m_settings(services.settings),
      m_notices(services.notices),
      m_players(services.players),
      m_document(library),
      m_checker(m_document),
      m_gridEdit(m_document, m_checker),
      m_chipPalette(m_document),
      m_simplifier(m_document, m_checker, m_notices),
      m_packChooser(library, m_document, services),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
               "chips/editor/EditorScreen.qml"),
      m_trialScreen(services.screens, gameId<Rules>(), AppScreen::Kind::Board),
      m_savingFails(services.store.isFailing())
{
    connect(&m_document, &PackDocument::changed, this, &LevelEditor::followDraft);
    connect(&library, &PackLibrary::changed, this, &LevelEditor::rememberOwnPack);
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

void LevelEditor::editOwnPack()
{
    m_library.load(ownPackId(), [this](const SharedPack& pack) {
        if (pack && pack->draftPack)
            editPack(pack);
        else
            beginPack();
    });
}

void LevelEditor::beginPack()
{
    m_document.flush();
    open(PackLibrary::newOwnId(),
         {m_library.unusedOwnName(), {DraftLevel({}, GridDraft::blank(ChipSet::classic()))}}, 0);
    if (!ownPackId().isEmpty())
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
    copy({level}, std::bind_front(&LevelEditor::addToOwnPack, this));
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

void LevelEditor::addToOwnPack(const QList<DraftLevel>& drafts)
{
    m_library.load(ownPackId(), [this, drafts](const SharedPack& pack) {
        if (!pack || !pack->draftPack || pack->draftPack->drafts.size() >= DraftPack::maxDrafts) {
            openAsNewPack({m_library.unusedOwnName(), drafts});
            return;
        }
        open(pack->id, *pack->draftPack, static_cast<int>(pack->draftPack->drafts.size()) - 1);
        m_document.insert(drafts);
        m_notices.show(Notices::Kind::Confirmation,
                       tr("Added to “%1”.").arg(m_document.packName()));
    });
}

void LevelEditor::openAsNewPack(const DraftPack& draftPack)
{
    const auto pack = std::make_shared<const PlayablePack>(PackLibrary::newOwnId(), draftPack);
    m_library.add(pack);
    editPack(pack);
}

// With several players the newest pack may be someone else's, so it is used only if there is one.
QString LevelEditor::ownPackId() const
{
    if (const QString id = m_settings.value(ownPackSetting).toString();
        PackLibrary::isOwn(id) && m_library.indexOf(id) >= 0)
        return id;
    const QList<PackLibrary::Entry> own = m_library.ownEntries();
    return own.isEmpty() || m_players.hasSeveral() ? QString() : own.last().id;
}

void LevelEditor::rememberOwnPack()
{
    // A new pack is not in the library before its first change.
    if (mode() != Closed && m_library.indexOf(m_document.id()) >= 0)
        m_settings.setValue(ownPackSetting, m_document.id());
}

void LevelEditor::setSavingFails(bool fails)
{
    m_savingFails = fails;
    emit savingChanged();
}

void LevelEditor::followMode()
{
    m_simplifier.cancel();
    m_figureOnMat.reset();
    followDraft();
    emit modeChanged();
}

void LevelEditor::followDraft()
{
    if (mode() != Editing)
        return;
    m_settings.setValue(editedSetting,
                        m_document.id() + ' ' + QString::number(m_document.current()));
    rememberOwnPack();
    if (const auto* figure = std::get_if<TangramDraft>(&draft().boardDraft);
        figure != nullptr && !draft().hidesSolution
        && std::exchange(m_figureOnMat, *figure) != *figure)
        m_session.openScratch(figure->position());
}

void LevelEditor::handleEvent(const GameEvent& event)
{
    // Once a saved puzzle has replaced the mat, its chips must not be copied into the tangram.
    if (event.kind == GameEvent::Opened && m_figureOnMat && !m_session.saveKey().isEmpty())
        close();
    if (event.kind == GameEvent::Moved)
        copyMatIntoDraft();
}

void LevelEditor::copyMatIntoDraft()
{
    if (mode() != Editing || draft().hidesSolution
        || !std::holds_alternative<TangramDraft>(draft().boardDraft))
        return;
    const TangramDraft figure = TangramDraft::of(m_session.position());
    m_figureOnMat = figure;
    m_document.setBoardDraft(figure);
}

} // namespace baibian::chips
