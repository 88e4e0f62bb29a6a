#include "model/chips/chips_game.h"

namespace baibian::chips {

ChipsGame::ChipsGame(const AppServices& services)
    : m_notices(services.notices),
      m_session(services),
      m_library(services.store, services.bulkStore),
      m_generator(m_library),
      m_inbox(m_library, services.notices),
      m_input(m_session),
      m_hints(m_session, *this),
      m_table(m_session, m_input, m_hints),
      m_levelList(m_library, m_generator, m_session),
      m_foundSolutions(m_session, services.store),
      m_editor(m_library, m_session, services),
      m_exporter(*this, services)
{
    setUpActions(services.settings);
    joinScreens();
    connect(&m_session, &Session::opened, this,
            [this] { m_board.setPuzzle(m_session.position().puzzle()); });
    connect(&m_generator, &LevelGenerator::made, this, [this](const LevelRef& place) {
        m_levelList.setShown(false);
        goTo(place);
    });
    // A refusal has been read by the time that the player goes on.
    const auto clearRefusal = [this] {
        if (m_notices.isWarning())
            m_notices.clearReply();
    };
    connect(&m_session, &Session::positionChanged, this, clearRefusal);
    connect(&m_editor.document()->history(), &QUndoStack::indexChanged, &m_editor, clearRefusal);
    connect(&m_editor, &LevelEditor::left, this, clearRefusal);
}

QString ChipsGame::newPuzzleText() const
{
    if (m_editor.mode() != LevelEditor::Closed)
        return m_editor.mode() == LevelEditor::Trying ? tr("Back to the editor") : tr("New level");
    const QString special = m_open.pack ? LevelGenerator::nextTextOf(m_open.pack->id) : QString();
    return special.isEmpty() ? tr("New pattern") : special;
}

QString ChipsGame::heading() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return nameOrNumber(m_editor.draft().name.text(), m_editor.draftNumber() + 1);
    return m_open.pack ? m_open.name() : QString();
}

QString ChipsGame::caption() const
{
    if (m_editor.mode() == LevelEditor::Trying)
        return tr("Trying it out · no save and no record");
    if (!m_open.pack)
        return {};
    const QLocale locale;
    if (!LevelGenerator::offersOf(m_open.pack->id).isEmpty()) {
        //: The name of a pack that never ends, and a level's number
        return tr("%1 · No. %2")
            .arg(m_open.pack->pack.name.text(), locale.toString(m_open.level + 1));
    }
    //: A pack's name, a level's number, and how many levels there are
    return tr("%1 · %2 of %3")
        .arg(m_open.pack->pack.name.text(), locale.toString(m_open.level + 1),
             locale.toString(m_open.pack->size()));
}

void ChipsGame::resume()
{
    m_library.resume([this](const LevelRef& place) {
        open(place);
        m_editor.resume();
        for (const auto& action : std::exchange(m_afterResume, {}))
            action();
    });
}

void ChipsGame::newPuzzle()
{
    if (m_exporter.isShown())
        return;
    if (m_editor.mode() == LevelEditor::Trying) {
        m_editor.goBack();
        return;
    }
    if (m_editor.mode() == LevelEditor::Editing) {
        m_editor.document()->add();
        return;
    }
    if (!m_wanted.pack)
        return;
    if (m_levelList.isShown() && !m_levelList.offers().isEmpty()) {
        m_generator.takeUsualOffer(m_levelList.shownPack());
        return;
    }
    m_levelList.setShown(false);
    if (m_generator.continueAfter(m_wanted))
        return;
    if (m_wanted.level + 1 < m_wanted.pack->size())
        goTo({m_wanted.pack, m_wanted.level + 1});
    else if (m_wanted.pack->size() > 1)
        goTo(firstUnsolved(m_wanted.pack, m_wanted.level));
    else
        goTo(firstUnsolved(m_library.firstPack()));
}

QUndoStack* ChipsGame::editHistory()
{
    return m_editor.mode() == LevelEditor::Editing && !m_exporter.isShown()
               ? &m_editor.document()->history()
               : nullptr;
}

QString ChipsGame::puzzleCode()
{
    if (m_editor.mode() == LevelEditor::Closed)
        return m_wanted.pack ? codeOf(m_wanted.pack->puzzle(m_wanted.level)) : QString();
    const std::optional<Puzzle>& puzzle = m_editor.draft().puzzle;
    return puzzle && m_editor.checker()->isSolvable() ? codeOf(*puzzle) : QString();
}

void ChipsGame::edit()
{
    if (m_editor.mode() == LevelEditor::Trying)
        m_editor.goBack();
    else if (m_levelList.isShown())
        m_editor.editPack(m_levelList.shownPack());
    else if (m_editor.mode() == LevelEditor::Closed)
        m_editor.editLevel(m_wanted);
}

void ChipsGame::share()
{
    if (m_editor.mode() != LevelEditor::Closed) {
        const PackDocument& document = *m_editor.document();
        m_exporter.show(std::make_shared<const PlayablePack>(document.id(), document.draftPack()),
                        document.draftPack().levelOfDraft(document.current()));
    } else if (m_levelList.isShown()) {
        m_exporter.show(m_levelList.shownPack(), -1);
    } else {
        m_exporter.show(m_wanted.pack, m_wanted.level);
    }
}

bool ChipsGame::recognises(const QByteArray& head) const
{
    return head.contains("baibian-pack") || head.contains("gTans v");
}

void ChipsGame::openFile(const QString& path)
{
    whenResumed([this, path] { m_inbox.openFile(path); });
}

void ChipsGame::openCode(const QString& payload)
{
    whenResumed([this, payload] { m_inbox.openCode(payload); });
}

void ChipsGame::setUpActions(Settings& settings)
{
    const auto addCommand = [this](const QString& text, const QKeySequence& keys,
                                   const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, [this, run] { whenResumed(run); });
        connect(&m_exporter, &ExportController::shownChanged, action,
                [this, action] { action->setDisabled(m_exporter.isShown()); });
        return m_commands.emplace_back(action);
    };
    addCommand(tr("&Levels"), Qt::CTRL | Qt::Key_L, [this] { showLevels(); });
    addCommand(tr("&Daily puzzle"), Qt::CTRL | Qt::Key_D,
               [this] { m_generator.openDaily(QDate::currentDate()); });
    addCommand(tr("Roll the d&ice"), {}, [this] { m_generator.rollDice(); });
    addCommand(tr("&Make your own"), Qt::CTRL | Qt::Key_M, [this] { m_editor.beginPack(); });
    addCommand(tr("Open in the &editor"), Qt::CTRL | Qt::Key_E, [this] { edit(); });
    QAction* tryIt =
        addCommand(tr("&Try it"), Qt::CTRL | Qt::Key_T, [this] { m_editor.tryLevel(); });
    tryIt->setVisible(false);
    connect(&m_editor, &LevelEditor::modeChanged, tryIt,
            [this, tryIt] { tryIt->setVisible(m_editor.mode() == LevelEditor::Editing); });
    addCommand(tr("Share or &print…"), Qt::CTRL | Qt::Key_P, [this] { share(); });

    constexpr auto quarterTurns = "chips/quarterTurns";
    m_quarterTurnsAction.setText(tr("Quarter &turns (90°)"));
    m_quarterTurnsAction.setCheckable(true);
    connect(&m_quarterTurnsAction, &QAction::toggled, &m_input, &ChipInput::setQuarterTurns);
    m_quarterTurnsAction.setChecked(settings.value(quarterTurns).toBool());
    connect(&m_quarterTurnsAction, &QAction::toggled, this,
            [&settings](bool checked) { settings.setValue(quarterTurns, checked); });
}

void ChipsGame::joinScreens()
{
    connect(&m_inbox, &Inbox::accepted, this, [this] {
        m_levelList.setShown(false);
        m_editor.close();
        emit wantsToBeShown();
    });
    connect(&m_inbox, &Inbox::packArrived, this,
            [this](const SharedPack& pack) { goTo(firstUnsolved(pack)); });
    connect(&m_inbox, &Inbox::levelArrived, this, &ChipsGame::goTo);

    connect(&m_levelList, &LevelListModel::chosen, this, &ChipsGame::goTo);
    connect(&m_levelList, &LevelListModel::packRemoved, this, [this](const SharedPack& pack) {
        m_editor.document()->forget(pack->id);
        m_notices.show(Notices::Kind::Confirmation,
                       (pack->draftPack
                            ? tr("Deleted “%1”.")
                            : tr("Removed “%1” from this list. Your progress in it is kept."))
                           .arg(pack->pack.name.text()));
        if (m_wanted.pack->id == pack->id)
            goTo(firstUnsolved(m_library.firstPack()));
    });
    connect(&m_levelList, &LevelListModel::shownChanged, this, &ChipsGame::updateCover);
    connect(&m_exporter, &ExportController::shownChanged, this, &ChipsGame::updateCover);
    connect(&m_editor, &LevelEditor::modeChanged, this, [this] {
        m_levelList.setShown(false);
        updateCover();
        emit headingChanged();
    });
    connect(&m_editor, &LevelEditor::left, this, [this] {
        open(m_library.lastLevel());
        m_levelList.setShown(true);
        m_levelList.showPack(static_cast<int>(m_library.indexOf(m_editor.document()->id())));
    });
    connect(m_editor.document(), &PackDocument::historyChanged, this, &Game::menuChanged);
    connect(this, &Game::headingChanged, this, &Game::menuChanged);
}

void ChipsGame::updateCover()
{
    m_input.putBack();
    m_session.setPaused(Session::Pause::Covered, m_levelList.isShown() || m_exporter.isShown()
                                                     || m_editor.mode() == LevelEditor::Editing);
}

void ChipsGame::showLevels()
{
    if (m_editor.mode() == LevelEditor::Closed)
        m_levelList.setShown(!m_levelList.isShown());
    while (m_editor.mode() != LevelEditor::Closed)
        m_editor.goBack();
}

void ChipsGame::goTo(const LevelRef& place)
{
    m_exporter.hide();
    m_editor.close();
    open(place);
}

void ChipsGame::open(const LevelRef& place)
{
    m_wanted = place;
    m_session.open(place.pack->keys[place.level], Position(place.pack->puzzle(place.level)),
                   [this, place] {
                       m_open = place;
                       m_library.remember(place);
                       m_levelList.setOpenLevel(place);
                       emit headingChanged();
                   });
}

LevelRef ChipsGame::firstUnsolved(const SharedPack& pack, int except) const
{
    for (int level = 0; level < pack->size(); ++level) {
        if (level != except && !m_session.shelf().records().contains(pack->keys[level]))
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
