#include "model/core/game.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian {

Game::Game(const AppServices& services, const QString& id, const QString& setupFile)
    : m_services(services), m_setupScreen(services.screens, id, AppScreen::Kind::Page, setupFile)
{
}

void Game::say(const RemarkSource& source)
{
    m_remarkSource = source;
    m_remark = source ? source() : Remark();
    emit messageChanged();
}

void Game::start()
{
    if (std::exchange(m_hasStarted, true))
        return;
    connect(session(), &Session::happened, this, [this](const GameEvent& event) {
        if (event.kind == GameEvent::Moved || event.kind == GameEvent::Restarted)
            m_removalsBeforeLastMove = m_removalUndos.size();
        handleEvent(event);
        emit happened(event);
    });
    connect(session(), &Session::changed, this, &Game::refresh);
    connect(players(), &PlayerRoster::changed, this, &Game::refresh);
    refresh();
    resume();
}

void Game::refresh()
{
    CommandSpecs specs = sharedCommands();
    defineCommands(specs);
    ScreenStack* screens = &m_services.screens;
    for (CommandSpec& spec : specs) {
        // While the help or the home screen is open, a stray key must not change the game behind.
        const bool showsGame = spec.section == CommandSpec::Puzzle;
        if (screens->coversAllGames() && !showsGame && spec.section != CommandSpec::Options)
            spec.enabled = false;
        spec.run = [=, this, run = std::move(spec.run)] {
            if (showsGame)
                screens->closeScreensOf({});
            run();
            refresh();
        };
    }
    m_commands.update(std::move(specs));
    emit changed();
}

void Game::copyCode(const QString& code) const
{
    if (code.isEmpty()) {
        notices()->show(Notices::Kind::Refusal, tr("Only a solvable level has a puzzle code."));
        return;
    }
    QGuiApplication::clipboard()->setText(code);
    notices()->show(Notices::Kind::Confirmation,
                    tr("Puzzle code copied. Paste it into any Baibian to play this puzzle."));
}

void Game::offerUndo(const QString& message, const std::function<void()>& undo)
{
    m_removalUndos.append(undo);
    notices()->show(Notices::Kind::Confirmation, message, {},
                    {tr("Undo"), [this] { undoRemoval(); }});
    refresh();
}

QStringList Game::playerFiles() const
{
    return {id() + "/saves", id() + "/records.json", id() + "/archive"};
}

void Game::reportFromRecords(GameProgress (*progressOf)(const Records&),
                             const std::function<void(const GameProgress&)>& done)
{
    m_services.store.afterwards(this, [=, this] { done(progressOf(session()->records())); });
}

void Game::undoRemoval()
{
    m_removalUndos.takeLast()();
    m_removalsBeforeLastMove = std::min(m_removalsBeforeLastMove, m_removalUndos.size());
    notices()->clearTransient();
    refresh();
}

CommandSpecs Game::sharedCommands()
{
    using enum CommandSpec::Section;
    Session* play = session();
    const bool isOpen = play->phase() != Session::Loading;
    const bool undoesRemoval = m_removalUndos.size() > m_removalsBeforeLastMove;
    const auto undo = [=, this] {
        if (cancelGesture())
            return;
        if (undoesRemoval)
            undoRemoval();
        else
            play->undo();
    };
    return {
        {"newPuzzle", Puzzle, tr("New game"), [this] { newPuzzle(); }, {QKeySequence::New}, "plus"},
        {"setup",
         Puzzle,
         {},
         [this] { m_setupScreen.setShown(!m_setupScreen.isShown()); },
         {Qt::CTRL | Qt::Key_L}},
        {"restart",
         Restart,
         tr("&Restart"),
         [play] { play->restart(); },
         {Qt::CTRL | Qt::Key_R},
         "restart",
         play->canRestart()},
        {"hint", Help, tr("&Hint"), [this] { hint(); }, {Qt::Key_H}, {}, play->canAsk()},
        {"showAnswer",
         Help,
         tr("Show &answer"),
         [this] { showAnswer(); },
         {Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_Return},
         {},
         play->canAsk(),
         {},
         !player()->profile().hidesAnswer},
        {"coach",
         Help,
         tr("&Coach"),
         [play] { play->setCoaching(!play->isCoaching()); },
         {Qt::Key_C},
         {},
         isOpen && !play->isCovered() && play->allowsHelp(),
         play->isCoaching()},
        {"undo",
         History,
         tr("&Undo"),
         undo,
         {QKeySequence::Undo},
         "undo",
         undoesRemoval || play->canUndo()},
        {"redo",
         History,
         tr("&Redo"),
         [play] { play->redo(); },
         {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
         "redo",
         play->canRedo()},
        {"undoRemoval",
         History,
         tr("Undo the last re&moval"),
         [this] { undoRemoval(); },
         {},
         {},
         true,
         {},
         !m_removalUndos.isEmpty()},
        {"copyCode",
         Clipboard,
         tr("&Copy puzzle code"),
         [this, play] { copyCode(play->puzzleCode()); },
         {QKeySequence::Copy},
         {},
         isOpen && play->phase() != Session::Ready},
    };
}

} // namespace baibian
