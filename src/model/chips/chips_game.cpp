#include "model/chips/chips_game.h"

#include "engine/chips/notation.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_records.h"
#include "files/chips/pack_import.h"
#include "files/chips/timed_search.h"

#include <QDate>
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
      m_race(m_session, services),
      m_progress(m_library, m_session.recordStore())
{
    connect(&m_race, &DiceRace::dismissed, this, [this] { goTo(m_library.lastLevel()); });
    connect(&m_editor, &LevelEditor::modeChanged, &m_race, &DiceRace::leave);
    // An editor that a grown-up has just hidden must not stay open.
    connect(player(), &Player::changed, this, [this] {
        if (player()->profile().hidesEditor && m_editor.mode() != LevelEditor::Closed)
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

bool ChipsGame::isForBeginners() const
{
    const BundledPack* bundled = m_wanted.pack ? BundledPack::find(m_wanted.pack->id) : nullptr;
    return bundled != nullptr && bundled->isForBeginners() && m_editor.mode() == LevelEditor::Closed
           && !m_race.isOnBoard();
}

QString ChipsGame::heading() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return nameOrNumber(m_editor.draft().name.text(), m_editor.draftNumber() + 1);
    if (m_race.isOnBoard())
        return m_race.names().at(m_race.turn());
    return m_open.pack ? m_open.name() : QString();
}

QString ChipsGame::caption() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return tr("Trying it out · no save and no record");
    if (m_race.isOnBoard())
        return tr("Dice race · turn %1 of %2").arg(m_race.turn() + 1).arg(DiceRace::racers);
    if (!m_open.pack)
        return {};
    QString pack = m_open.pack->pack.name.text();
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
        const QString message = tr("%1 gave up.").arg(heading());
        offerUndo(message, m_race.giveUp());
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
    showBoard();
    m_race.show();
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

void ChipsGame::share()
{
    if (m_editor.mode() != LevelEditor::Closed) {
        const PackDocument& document = *m_editor.document();
        m_exporter.show({std::make_shared<const PlayablePack>(document.id(), document.draftPack()),
                         document.draftPack().levelOfDraft(document.current())});
    } else {
        m_exporter.show(setupScreen().isShown() ? LevelRef{levelList()->shownPack(), -1}
                                                : m_wanted);
    }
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
    return Game::progressSettings()
           << DiceRace::setting << GestureDemo::shownSetting << LevelEditor::editedSetting;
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

LevelDetails ChipsGame::details() const
{
    if (m_editor.mode() != LevelEditor::Closed)
        return m_editor.draft().details;
    return m_wanted.pack && !m_race.isOnBoard() ? m_wanted.details() : LevelDetails();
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
        open(level, [this] { m_race.resume(); });
        if (!player()->profile().hidesEditor)
            m_editor.resume();
        for (const auto& action : std::exchange(m_afterResume, {}))
            action();
    });
}

void ChipsGame::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened) {
        m_chipList.clear();
        applyLevelDetails();
    }
    m_race.handleEvent(event);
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
    if (event.kind == GameEvent::Moved)
        m_editor.followTable();
}

void ChipsGame::defineCommands(CommandSpecs& specs)
{
    using enum CommandSpec::Section;
    const bool listsPacks = setupScreen().isShown();
    const QString editPackText = levelList()->isOwnPack() ? tr("&Edit") : tr("&Edit a copy");
    specs << CommandSpecs{
        {"daily",
         Puzzle,
         tr("&Daily puzzle"),
         [this] { m_generator.openDaily(QDate::currentDate()); },
         {Qt::CTRL | Qt::Key_D}},
        {"dice", Puzzle, tr("Roll the d&ice"), [this] { m_generator.rollDice(); }},
        {"race", Puzzle, tr("Dice race for t&wo"), [this] { showRace(); }, {}, "players"},
        {"makeYourOwn",
         Puzzle,
         tr("&Make your own"),
         [this] { m_editor.beginPack(); },
         {Qt::CTRL | Qt::Key_M}},
        {"edit",
         Puzzle,
         listsPacks ? editPackText : tr("Open in the &editor"),
         [this] { edit(); },
         {Qt::CTRL | Qt::Key_E},
         "edit"},
        {"tryIt",
         Puzzle,
         tr("&Try it"),
         [this] { m_editor.tryLevel(); },
         {Qt::CTRL | Qt::Key_T},
         {},
         m_editor.checker()->isSolvable(),
         {},
         m_editor.mode() == LevelEditor::Editing},
        {"share",
         Puzzle,
         tr("Share or &print…"),
         [this] { share(); },
         {Qt::CTRL | Qt::Key_P},
         "print"},
        {"quarterTurns",
         Options,
         tr("Quarter &turns (90°)"),
         [this] { m_input.setQuarterTurns(!m_input.hasQuarterTurns()); },
         {},
         {},
         !details().hasQuarterTurns,
         m_input.hasQuarterTurns() || details().hasQuarterTurns},
        {"showGestures",
         Help,
         tr("Show me &how"),
         [this] { m_demo.showAgain(); },
         {},
         {},
         m_session.canAsk()}};
    specs << styleCommands();

    CommandSpec& next = specOf(specs, "newPuzzle");
    next.text = LevelGenerator::nextButtonText(m_open.pack ? m_open.pack->id : QString());
    next.icon = "next";
    CommandSpec& levels = specOf(specs, "setup");
    levels.text = tr("&Levels");
    levels.icon = "levels";
    if (!listsPacks)
        levels.run = [this] { showLevels(); };
    if (m_editor.mode() != LevelEditor::Closed)
        adaptCommandsToEditor(specs);
    else if (m_race.isOnBoard() && !listsPacks)
        adaptCommandsToRace(specs);
    for (const char* id : {"makeYourOwn", "edit"})
        specOf(specs, id).visible = !player()->profile().hidesEditor;
    specOf(specs, "share").visible = !player()->hidesFiles();

    for (CommandSpec& spec : specs) {
        if (!m_wanted.pack || m_exporter.isShown())
            spec.enabled = spec.enabled && (spec.section == Options || spec.section == Clipboard);
    }
}

CommandSpecs ChipsGame::styleCommands()
{
    CommandSpecs specs;
    for (const TangramStyle style : tangramStyles) {
        specs.append(
            {nameOf(style),
             CommandSpec::Options,
             TangramStyleModel::titleOf(style),
             [this, style] { m_styleModel.choose(style); },
             {},
             nameOf(style),
             m_styleModel.isAvailable() && m_session.isUnderWay() && !m_session.isCovered(),
             m_styleModel.style() == style,
             m_styleModel.isAvailable()});
    }
    return specs;
}

void ChipsGame::adaptCommandsToEditor(CommandSpecs& specs)
{
    const bool isTrying = m_editor.mode() == LevelEditor::Trying;
    specOf(specs, "newPuzzle").text = isTrying ? tr("Back to the editor") : tr("New level");
    specOf(specs, "newPuzzle").icon = isTrying ? "back" : "plus";
    specOf(specs, "setup").run = [this] { m_editor.leave(); };
    specOf(specs, "copyCode").run = [this] {
        const auto& puzzle = m_editor.draft().puzzle;
        copyCode(puzzle && m_editor.checker()->isSolvable() ? codeOf(*puzzle) : QString());
    };
    if (isTrying)
        return;
    QUndoStack* history = &m_editor.document()->history();
    specOf(specs, "newPuzzle").enabled = !m_editor.document()->isFull();
    specOf(specs, "undo").enabled = history->canUndo();
    specOf(specs, "undo").run = [history] { history->undo(); };
    specOf(specs, "redo").enabled = history->canRedo();
    specOf(specs, "redo").run = [history] { history->redo(); };
}

void ChipsGame::adaptCommandsToRace(CommandSpecs& specs)
{
    specOf(specs, "newPuzzle").text = tr("Give up");
    specOf(specs, "newPuzzle").icon = "close";
    specOf(specs, "newPuzzle").keys.clear();
    specOf(specs, "newPuzzle").enabled = !m_session.isCovered();
    // A restart would set the clock back, and Edit and Share would act on the level from before the
    // race.
    for (const char* id : {"restart", "edit", "share"})
        specOf(specs, id).enabled = false;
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
