#include "model/chips/chips_game.h"

#include "engine/chips/notation.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_records.h"
#include "files/chips/pack_import.h"
#include "files/chips/timed_search.h"
#include "model/chips/chips_commands.h"

#include <QLocale>

namespace baibian::chips {

namespace {

QString firstPackIdFor(const Player& player)
{
    return player.profile().experience == PlayerProfile::Experience::Experienced
               ? BundledPack::classicId
               : BundledPack::all().first().id;
}

} // namespace

ChipsGame::ChipsGame(const AppServices& services)
    : Game(services, gameId<Rules>(), "chips/levels/LevelsScreen.qml"),
      m_session(services),
      m_library(services.store, services.bulkStore,
                {services.player.pathOf({}), firstPackIdFor(services.player),
                 [this](const QString& key) {
                     return m_session.autosave().hasSave(key) || isSolved(m_session.records(), key);
                 }}),
      m_generator(m_library),
      m_input(m_session, services.settings),
      m_styleModel(m_session, services.settings),
      m_demo(m_session, m_input, services.settings),
      m_hints(m_session, m_input, m_styleModel, *this),
      m_chipList(m_session, m_input, m_hints),
      m_solutions(services.store, services.player.pathOf(SolutionStore::folderName)),
      m_browser(m_library, m_generator, m_solutions, m_session),
      m_foundSolutions(m_session, m_solutions),
      m_editor(m_library, m_session, services),
      m_exporter(*this, services),
      m_worksheet(m_library, *m_browser.list(), services),
      m_results(services),
      m_race(m_session, services),
      m_freeTable(m_session, services),
      m_progress(m_library, m_session.recordStore())
{
    connect(&m_race, &DiceRace::dismissed, this, [this] { goTo(m_library.lastLevel()); });
    connect(&m_editor, &LevelEditor::modeChanged, &m_race, &DiceRace::leave);
    connect(&m_editor, &LevelEditor::modeChanged, &m_freeTable, &FreeTableController::leave);
    connect(&m_exporter, &ExportController::worksheetRequested, this,
            [this](const LevelRef& levels) {
                showWorksheet();
                m_worksheet.levels()->replaceWith(levels);
            });
    connect(&m_exporter, &ExportController::ownPackRequested, this, &ChipsGame::chooseOwnPack);
    connect(m_worksheet.levels(), &WorksheetLevelList::changed, this, &Game::refresh);
    // The editor, the worksheet and the results close if the player's profile now hides them.
    connect(player(), &Player::changed, this, [this] {
        if ((player()->hidesEditor() && m_editor.mode() != LevelEditor::Closed)
            || (player()->hidesFiles() && (m_worksheet.isShown() || m_results.isShown())))
            goTo(m_library.lastLevel());
    });
    connect(&m_generator, &LevelGenerator::made, this, &ChipsGame::goTo);
    connect(levelList(), &LevelListModel::chosen, this, &ChipsGame::goTo);
    connect(levelList(), &LevelListModel::packRemoved, this, &ChipsGame::forgetPack);
    connect(levelList(), &LevelListModel::packChanged, this, &Game::refresh);
    connect(m_editor.document(), &PackDocument::changed, this, &Game::refresh);
    connect(&m_editor.document()->history(), &QUndoStack::indexChanged, &m_editor,
            [this] { refresh(); });
    connect(&m_editor, &LevelEditor::modeChanged, this, [this] { setupScreen().setShown(false); });
    connect(&m_editor, &LevelEditor::left, this, [this] {
        open(m_library.lastLevel());
        showLevels();
        if (m_library.indexOf(m_editor.document()->id()) >= 0)
            levelList()->showPackWithId(m_editor.document()->id());
    });
}

// The edited pack is saved while all parts that listen to it still exist. Its undo stack emits
// signals as it is destroyed, when some of those parts are gone.
ChipsGame::~ChipsGame()
{
    m_editor.document()->flush();
    m_editor.document()->history().disconnect();
    m_library.disconnect();
}

bool ChipsGame::isForBeginners() const
{
    const BundledPack* bundled = m_wanted.pack ? BundledPack::find(m_wanted.pack->id) : nullptr;
    return bundled != nullptr && bundled->isForBeginners() && m_editor.mode() == LevelEditor::Closed
           && isPackLevelOnBoard();
}

QString ChipsGame::heading() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return nameOrNumber(m_editor.draft().name.text(), m_editor.draftNumber() + 1);
    if (m_race.isOnBoard())
        return tr("%1’s turn").arg(m_race.names().at(m_race.turn()));
    if (m_freeTable.isOnBoard())
        return tr("Free table");
    return m_open.pack ? m_open.name() : QString();
}

QString ChipsGame::caption() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return tr("Trying it out · no save and no record");
    if (m_race.isOnBoard())
        return tr("Dice race · turn %1 of %2").arg(m_race.turn() + 1).arg(DiceRace::racers);
    if (m_freeTable.isOnBoard())
        return m_freeTable.setNames().value(m_freeTable.set());
    if (!m_open.pack)
        return {};
    QString pack = m_open.pack->pack.name.text();
    if (const LocalizedName& author = m_open.pack->pack.author; !author.isEmpty()) {
        //: A pack's name and its author
        pack = tr("%1, by %2").arg(pack, author.text().simplified());
    }
    const QString number = QLocale().toString(m_open.level + 1);
    // A daily puzzle is known by its date, which is its heading.
    if (m_open.pack->id == PackLibrary::dailyId)
        return pack;
    if (PackLibrary::isGenerated(m_open.pack->id)) {
        //: The name of a pack that never ends, and a level's number
        return tr("%1 · No. %2").arg(pack, number);
    }
    //: A pack's name, a level's number, and how many levels there are
    return tr("%1 · %2 of %3").arg(pack, number, QLocale().toString(m_open.pack->size()));
}

void ChipsGame::retranslate()
{
    Game::retranslate();
    if (m_session.phase() != Session::Loading)
        m_chipList.reset();
    m_editor.gridEdit()->refresh();
    m_worksheet.updatePreview();
    m_results.retranslate();
    emit levelChanged();
}

void ChipsGame::newPuzzle()
{
    if (m_editor.mode() == LevelEditor::Trying) {
        m_editor.goBack();
    } else if (m_editor.mode() == LevelEditor::Editing) {
        m_editor.document()->add();
    } else if (setupScreen().isShown() && PackLibrary::isGenerated(levelList()->packId())) {
        m_generator.makeDefaultLevel(levelList()->shownPack());
    } else if (m_race.isOnBoard() && !m_session.isCovered()) {
        const QString message = tr("%1 gave up.").arg(m_race.names().at(m_race.turn()));
        offerUndo(message, [this, resume = m_race.giveUp()] {
            if (m_editor.mode() != LevelEditor::Closed)
                goTo(m_library.lastLevel());
            resume();
        });
    } else if (m_freeTable.isOnBoard() && !m_session.isCovered()) {
        if (const auto figure = draftOfFigureOn(m_session.position()))
            m_editor.addToOwnPack({DraftLevel({}, *figure)});
    } else if (m_wanted.pack && !m_generator.continueAfter(m_wanted)) {
        if (m_wanted.level + 1 < m_wanted.pack->size())
            goTo({m_wanted.pack, m_wanted.level + 1});
        else if (isForBeginners()) // A pack for beginners names the pack that follows it.
            goTo(
                firstUnsolved(m_library.bundled(BundledPack::find(m_wanted.pack->id)->nextPackId)));
        else if (m_wanted.pack->size() > 1)
            goTo(firstUnsolved(m_wanted.pack, m_wanted.level));
        else
            goTo(firstUnsolved(m_library.bundled(BundledPack::classicId)));
    }
}

void ChipsGame::showLevels()
{
    levelList()->showOpenPack();
    setupScreen().setShown(true);
}

void ChipsGame::showRace()
{
    if (m_editor.mode() != LevelEditor::Closed)
        goTo(m_library.lastLevel());
    m_freeTable.leave();
    showBoard();
    m_race.show();
}

void ChipsGame::showFreeTable()
{
    m_race.leave();
    m_editor.close();
    showBoard();
    m_freeTable.show(m_wanted.pack->puzzle(m_wanted.level).fullSet());
}

void ChipsGame::showWorksheet()
{
    // The level picker opens at the pack that the Levels screen has selected.
    if (!setupScreen().isShown())
        levelList()->showOpenPack();
    m_editor.document()->flush();
    m_worksheet.show();
}

void ChipsGame::chooseOwnPack()
{
    if (m_editor.mode() != LevelEditor::Closed)
        m_editor.packChooser()->showForDraft();
    else
        m_editor.packChooser()->showForLevel(m_wanted);
}

void ChipsGame::edit()
{
    if (m_editor.mode() == LevelEditor::Trying)
        m_editor.goBack();
    else if (setupScreen().isShown())
        m_editor.editPack(levelList()->shownPack());
    else if (m_editor.mode() == LevelEditor::Closed)
        m_editor.editLevel(m_wanted);
}

void ChipsGame::reportProgress(const std::function<void(const GameProgress&)>& done)
{
    start();
    whenResumed([this, done] { m_progress.report(done); });
}

QStringList ChipsGame::playerFiles() const
{
    return Game::playerFiles() << PackLibrary::playerFiles() << SolutionStore::folderName;
}

QStringList ChipsGame::progressSettings() const
{
    return Game::progressSettings() << DiceRace::setting << GestureDemoController::shownSetting
                                    << LevelEditor::editedSetting << FreeTableController::setting;
}

void ChipsGame::rescanSharedFolders()
{
    whenResumed([this] { m_library.rescanSharedFolder(); });
}

ImportMatch ChipsGame::matchImport(const ImportSource& source, bool /*isShowing*/) const
{
    return PackImport::match(source);
}

ImportResult ChipsGame::readImport(const ImportSource& source, const std::stop_token& stop)
{
    const PackImport import = PackImport::read(source, stop);
    if (!import.pack)
        return {import.report};
    return {import.report,
            [this, pack = import.pack] { whenResumed([=, this] { goTo(firstUnsolved(pack)); }); },
            [this, pack = import.pack] { whenResumed([=, this] { m_library.add(pack); }); }};
}

ImportResult ChipsGame::readCode(const QString& payload, const std::stop_token& stop)
{
    const auto puzzle = parsePuzzle(payload.toStdString());
    if (!puzzle)
        return {{PuzzleCode::damagedText()}};
    if (statusOf(*puzzle, std::chrono::seconds(1), stop) == LevelStatus::Unsolvable)
        return {{tr("The chips can’t fill the board of this puzzle code in any way.")}};
    return {{tr("Opened the puzzle from its code.")}, [this, pasted = *puzzle] {
                whenResumed([=, this] {
                    m_library.findOrAdd(pasted, std::bind_front(&ChipsGame::goTo, this));
                });
            }};
}

LevelPresentation ChipsGame::details() const
{
    if (m_editor.mode() != LevelEditor::Closed)
        return m_editor.draft().details;
    if (m_freeTable.isOnBoard())
        return {.hasQuarterTurns = !m_session.position().puzzle().isTangram()};
    return m_wanted.pack && isPackLevelOnBoard() ? m_wanted.details() : LevelPresentation();
}

LevelRef ChipsGame::levelOrPackInView()
{
    if (m_editor.mode() == LevelEditor::Closed)
        return setupScreen().isShown() ? LevelRef{levelList()->shownPack(), -1} : m_wanted;
    const PackDocument& document = *m_editor.document();
    return {std::make_shared<const PlayablePack>(document.id(), document.draftPack()),
            document.draftPack().levelOfDraft(document.current())};
}

void ChipsGame::applyLevelDetails()
{
    m_input.setQuarterTurnsOnly(details().hasQuarterTurns);
    m_styleModel.setLevelStyle(details().style);
    m_demo.setForBeginners(isForBeginners());
    emit levelChanged();
}

void ChipsGame::resume()
{
    m_library.resume([this](const LevelRef& level) {
        open(level, [this] {
            m_race.resume();
            m_freeTable.resume();
        });
        if (!player()->hidesEditor())
            m_editor.resume();
        for (const auto& action : std::exchange(m_afterResume, {}))
            action();
    });
}

void ChipsGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened) {
        m_session.setAllowsHelp(isPackLevelOnBoard());
        m_chipList.clear();
        applyLevelDetails();
    }
    m_race.handleEvent(event);
    m_freeTable.handleEvent(event);
    m_input.handleEvent(event);
    m_styleModel.handleEvent(event);
    m_demo.handleEvent(event);
    m_hints.handleEvent(event);
    if (!event.changesPosition())
        return;
    if (event.kind == GameEvent::Opened) {
        m_board.setPuzzle(m_session.position().puzzle());
        m_chipList.reset();
    } else {
        m_chipList.restack();
    }
    // The solutions of a race are not kept, since its saves are used again for other rolls.
    if (!m_race.isOnBoard())
        m_foundSolutions.followPosition();
    m_editor.handleEvent(event);
}

void ChipsGame::defineCommands(CommandSpecs& specs)
{
    ChipsCommands::define(*this, specs);
}

void ChipsGame::forgetPack(const SharedPack& pack, const std::function<void()>& undo)
{
    m_editor.document()->forget(pack->id);
    const QString text = pack->draftPack
                             ? tr("Deleted “%1”.")
                             : tr("Removed “%1” from this list. Your progress in it is kept.");
    offerUndo(text.arg(pack->pack.name.text()), undo);
    if (m_wanted.pack->id == pack->id)
        open(firstUnsolved(m_library.bundled(BundledPack::classicId)));
}

void ChipsGame::goTo(const LevelRef& level)
{
    m_freeTable.leave();
    m_race.leave();
    m_editor.close();
    showBoard();
    open(level);
}

void ChipsGame::open(const LevelRef& level, const std::function<void()>& done)
{
    m_wanted = level;
    m_session.open(level.pack->keys[level.level], Position(level.pack->puzzle(level.level)),
                   [this, level, done] {
                       m_open = level;
                       m_library.remember(level);
                       levelList()->setOpenLevel(level);
                       applyLevelDetails();
                       done();
                   });
}

LevelRef ChipsGame::firstUnsolved(const SharedPack& pack, int except) const
{
    for (int level = 0; level < pack->size(); ++level) {
        if (level != except && !isSolved(m_session.records(), pack->keys[level]))
            return {pack, level};
    }
    return {pack, 0};
}

void ChipsGame::whenResumed(std::function<void()> action)
{
    if (m_wanted.pack)
        action();
    else
        m_afterResume.append(std::move(action));
}

} // namespace baibian::chips
