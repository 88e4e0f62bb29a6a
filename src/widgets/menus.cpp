#include "widgets/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QUndoStack>

namespace baibian {
namespace {

// The platform's keys, and those that people bring from other platforms.
void setShortcuts(QAction* action, QKeySequence::StandardKey standard,
                  const QList<QKeySequence>& others)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    for (const QKeySequence& other : others) {
        if (!keys.contains(other))
            keys.append(other);
    }
    action->setShortcuts(keys);
}

template <class Value>
void addChoices(QMenu* menu, const QList<std::pair<QString, Value>>& choices, const Value& chosen,
                const std::function<void(const Value&)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : choices) {
        QAction* action =
            group->addAction(menu->addAction(text, menu, std::bind_front(choose, value)));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

} // namespace

Menus::Menus(QMainWindow& window, AppController& shell, Appearance& appearance)
    : m_window(window), m_shell(shell), m_dialogs(window, shell)
{
    addGameMenu();
    addEditMenu();
    addViewMenu(appearance);
    addHelpMenu();

    const QList<Game*> games = shell.games();
    for (Game* game : games) {
        connect(game->session(), &Session::changed, this, &Menus::refresh);
        connect(game, &Game::menuChanged, this, &Menus::refresh);
        connect(game, &Game::wantsFile, this, [this] { m_dialogs.askToOpen(); });
        connect(game, &Game::wantsToSave, this,
                [this](const SaveRequest& request) { m_dialogs.askToSave(request); });
        connect(game, &Game::wantsToCopy, this, &Menus::copyCode);
    }
    connect(&shell, &AppController::currentChanged, this, &Menus::refresh);
    connect(&shell, &AppController::helpShownChanged, this, &Menus::refresh);
    refresh();
}

void Menus::addGameMenu()
{
    const auto isOpen = [](Game& game) {
        return game.session()->phase() != Session::Loading && !game.session()->isCovered();
    };
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Game"));

    m_newPuzzle =
        menu->addAction({}, QKeySequence::New, this, [this] { m_shell.current()->newPuzzle(); });
    addOwnActions(menu, &Game::commands);
    for (const QList<QAction*> commands = menu->actions(); const QAction* command : commands)
        connect(command, &QAction::triggered, this, [this] { m_shell.setHelpShown(false); });
    enableWhen(menu->addAction(tr("&Restart"), Qt::CTRL | Qt::Key_R, this,
                               [this] { session().restart(); }),
               &Session::canRestart);
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { m_dialogs.askToOpen(); });

    menu->addSeparator();
    m_hint = menu->addAction(tr("&Hint"), this, [this] { m_shell.current()->hint(); });
    enableWhen(m_hint, &Session::canAsk);
    m_answer = menu->addAction({}, this, [this] { m_shell.current()->showAnswer(); });
    m_answer->setShortcuts({Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_Return});
    enableWhen(m_answer, &Session::canAsk);
    m_coach = menu->addAction(tr("&Coach"), this, [this](bool on) { session().setCoaching(on); });
    m_coach->setCheckable(true);
    enableWhen(m_coach, isOpen);
    addOwnActions(menu, &Game::options);

    menu->addSeparator();
    QAction* quit = menu->addAction(tr("&Quit"), &m_window, &QWidget::close);
    setShortcuts(quit, QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q});
}

void Menus::addEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    enableWhen(menu->addAction(tr("&Undo"), QKeySequence::Undo, this, &Menus::undo),
               [](Game& game) {
                   return game.editHistory() != nullptr ? game.editHistory()->canUndo()
                                                        : game.session()->canUndo();
               });
    QAction* redo = menu->addAction(tr("&Redo"), this, &Menus::redo);
    setShortcuts(redo, QKeySequence::Redo,
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    enableWhen(redo, [](Game& game) {
        return game.editHistory() != nullptr ? game.editHistory()->canRedo()
                                             : game.session()->canRedo();
    });

    menu->addSeparator();
    enableWhen(menu->addAction(tr("&Copy puzzle code"), QKeySequence::Copy, this,
                               [this] { copyCode(m_shell.current()->puzzleCode()); }),
               [](Game& game) {
                   const Session::Phase phase = game.session()->phase();
                   return phase != Session::Loading && phase != Session::Ready;
               });
    menu->addAction(tr("&Paste"), QKeySequence::Paste, this, &Menus::paste);
}

void Menus::addViewMenu(Appearance& appearance)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const QList<Game*> games = m_shell.games();
    for (int index = 0; index < games.size(); ++index) {
        menu->addAction(games[index]->title(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                        this, [this, game = games[index]] { m_shell.setCurrent(game); });
    }

    menu->addSeparator();
    using Choice = Appearance::Choice;
    addChoices<Choice>(menu->addMenu(tr("&Theme")),
                       {{tr("Follow the &system"), Choice::System},
                        {tr("&Light"), Choice::Light},
                        {tr("&Dark"), Choice::Dark}},
                       appearance.choice(), std::bind_front(&Appearance::choose, &appearance));
    // In both languages, for someone who can read only the other.
    addChoices<QString>(
        menu->addMenu(tr("&Language · 语言")),
        {{tr("Follow the &system"), ""}, {"&English", "en"}, {"简体中文(&C)", "zh_CN"}},
        m_shell.language(), std::bind_front(&AppController::setLanguage, &m_shell));
    QAction* motion = menu->addAction(tr("&Animations"), &appearance, &Appearance::setMotion);
    motion->setCheckable(true);
    motion->setChecked(appearance.hasMotion());

    menu->addSeparator();
    QAction* fullScreen = menu->addAction(tr("&Full screen"), this, [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    setShortcuts(fullScreen, QKeySequence::FullScreen, {Qt::Key_F11});
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&How to play"), Qt::Key_F1, this,
                    [this] { m_shell.setHelpShown(!m_shell.isHelpShown()); });
    menu->addAction(tr("&About Baibian"), this, &Menus::showAbout);
}

void Menus::addOwnActions(QMenu* menu, QList<QAction*> (Game::*actionsOf)())
{
    const QList<Game*> games = m_shell.games();
    for (Game* game : games) {
        auto* group = new QActionGroup(menu);
        group->setExclusive(false);
        const QList<QAction*> actions = (game->*actionsOf)();
        for (QAction* action : actions)
            menu->addAction(group->addAction(action));
        const auto follow = [this, group, game] { group->setVisible(game == m_shell.current()); };
        connect(&m_shell, &AppController::currentChanged, group, follow);
        follow();
    }
}

void Menus::enableWhen(QAction* action, const Condition& condition)
{
    m_conditions.insert(action, condition);
}

void Menus::enableWhen(QAction* action, bool (Session::*condition)() const)
{
    enableWhen(action, [condition](Game& game) { return std::invoke(condition, game.session()); });
}

void Menus::refresh()
{
    Game& game = *m_shell.current();
    const auto unlessTaken = [&](Qt::Key key) {
        return game.takesKey(key) ? QKeySequence() : QKeySequence(key);
    };
    m_newPuzzle->setText(game.newPuzzleText());
    m_answer->setText(game.answerText());
    m_hint->setShortcut(unlessTaken(Qt::Key_H));
    m_coach->setShortcut(unlessTaken(Qt::Key_C));
    m_coach->setChecked(session().isCoaching());
    // A stray key must not change, or help with, a game that is out of sight.
    const bool isInSight = !m_shell.isHelpShown();
    for (auto entry = m_conditions.cbegin(); entry != m_conditions.cend(); ++entry)
        entry.key()->setEnabled(isInSight && entry.value()(game));
}

void Menus::undo()
{
    if (QUndoStack* edits = m_shell.current()->editHistory())
        edits->undo();
    else
        session().undo();
}

void Menus::redo()
{
    if (QUndoStack* edits = m_shell.current()->editHistory())
        edits->redo();
    else
        session().redo();
}

void Menus::copyCode(const QString& code)
{
    if (code.isEmpty()) {
        m_shell.notices()->show(Notices::Kind::Refusal,
                                tr("Only a solvable level has a puzzle code."));
        return;
    }
    QGuiApplication::clipboard()->setText(code);
    m_shell.notices()->show(
        Notices::Kind::Confirmation,
        tr("Puzzle code copied. Paste it into any Baibian to play this puzzle."));
}

void Menus::paste()
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        m_shell.openMimeData(*data);
}

void Menus::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Baibian"),
        QString("<h3>Baibian 百变 " BAIBIAN_VERSION "</h3><p>%1</p><p>%2</p>")
            .arg(tr("A box of puzzles. Every puzzle is solvable, help starts from your own "
                    "position, and no game is ever lost."),
                 tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion())));
}

} // namespace baibian
