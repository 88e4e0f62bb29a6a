#include "widgets/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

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

} // namespace

Menus::Menus(QMainWindow& window, Shell& shell, Appearance& appearance)
    : m_window(window), m_shell(shell)
{
    addGameMenu();
    addEditMenu();
    addViewMenu(appearance);
    addHelpMenu();

    const QList<Game*> games = shell.games();
    for (Game* game : games) {
        connect(game->session(), &Session::changed, this, &Menus::refresh);
        connect(game, &Game::menuChanged, this, &Menus::refresh);
        connect(game, &Game::wantsFile, this, &Menus::chooseFile);
    }
    connect(&shell, &Shell::currentChanged, this, &Menus::refresh);
    connect(&shell, &Shell::helpShownChanged, this, &Menus::refresh);
    refresh();
}

void Menus::addGameMenu()
{
    const auto isOpen = [](const Session& now) {
        return now.phase() != Session::Loading && !now.isCovered();
    };
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Game"));

    m_newPuzzle =
        menu->addAction({}, QKeySequence::New, this, [this] { m_shell.current()->newPuzzle(); });
    addOwnActions(menu, &Game::commands);
    enableWhen(menu->addAction(tr("&Restart"), Qt::CTRL | Qt::Key_R, this,
                               [this] { session().restart(); }),
               &Session::canRestart);
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &Menus::chooseFile);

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
    enableWhen(menu->addAction(tr("&Undo"), QKeySequence::Undo, this, [this] { session().undo(); }),
               &Session::canUndo);
    QAction* redo = menu->addAction(tr("&Redo"), this, [this] { session().redo(); });
    setShortcuts(redo, QKeySequence::Redo,
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    enableWhen(redo, &Session::canRedo);

    menu->addSeparator();
    enableWhen(menu->addAction(tr("&Copy puzzle code"), QKeySequence::Copy, this, &Menus::copyCode),
               [](const Session& now) {
                   return now.phase() != Session::Loading && now.phase() != Session::Ready;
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
    auto* themes = new QActionGroup(menu);
    const auto addTheme = [&](const QString& text, Appearance::Choice choice) {
        QAction* action =
            menu->addAction(text, this, [&appearance, choice] { appearance.choose(choice); });
        action->setCheckable(true);
        action->setChecked(choice == appearance.choice());
        themes->addAction(action);
    };
    addTheme(tr("Follow the &system"), Appearance::Choice::System);
    addTheme(tr("&Light"), Appearance::Choice::Light);
    addTheme(tr("&Dark"), Appearance::Choice::Dark);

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
        connect(&m_shell, &Shell::currentChanged, group, follow);
        follow();
    }
}

void Menus::enableWhen(QAction* action, const Condition& condition)
{
    m_conditions.insert(action, condition);
}

void Menus::refresh()
{
    const Game& game = *m_shell.current();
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
        entry.key()->setEnabled(isInSight && entry.value()(session()));
}

void Menus::chooseFile()
{
    constexpr auto folderSetting = "openFolder";
    QStringList filters;
    const QList<Game*> games = m_shell.games();
    for (const Game* game : games) {
        if (game->filePatterns().isEmpty())
            continue;
        const QString filter = game->fileKind() + " (" + game->filePatterns().join(' ') + ')';
        filters.insert(game == m_shell.current() ? 0 : filters.size(), filter);
    }
    filters.append(tr("All files") + " (*)");

    auto* dialog =
        new QFileDialog(&m_window, tr("Open"), m_shell.settings().value(folderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_shell.settings().setValue(folderSetting, QFileInfo(path).path());
        m_shell.openFile(path);
    });
    dialog->open();
}

void Menus::copyCode()
{
    QGuiApplication::clipboard()->setText(session().puzzleCode());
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
