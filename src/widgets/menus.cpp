#include "widgets/menus.h"
#include "widgets/main_window.h"
#include "widgets/print_dialog.h"
#include "widgets/program_run.h"
#include "widgets/window_scale.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace baibian {
namespace {

// Gives the action the platform's standard keys, and also those that people know from other ones.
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
        action->setObjectName(menu->objectName() + QString::number(group->actions().size()));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

} // namespace

Menus::Menus(QMainWindow& window, AppController& app, AppearanceController& appearance)
    : m_window(window), m_app(app), m_appearance(appearance), m_dialogs(window, app)
{
    connect(&app, &AppController::openRequested, this, [this] { m_dialogs.askToOpen(); });
    connect(&app, &AppController::importPlayersRequested, this,
            [this] { m_dialogs.askToImportPlayers(); });
    connect(&app.output(), &OutputWriter::saveRequested, this,
            [this](const SaveRequest& request) { m_dialogs.askToSave(request); });
    connect(&app.output(), &OutputWriter::printRequested, this,
            [this](const PrintRequest& request) { showPrintDialog(m_window, request); });
    connect(&app, &AppController::currentChanged, this, &Menus::fillGameMenus);
    connect(&m_quitAction, &QAction::triggered, &window, &QWidget::close);
    m_quitAction.setObjectName("quit");
    setShortcuts(&m_quitAction, QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q});
    rebuild();
}

void Menus::rebuild()
{
    QMenuBar* bar = m_window.menuBar();
    qDeleteAll(bar->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_quitAction.setText(tr("&Quit"));
    m_gameMenu = bar->addMenu(tr("&Game"));
    m_editMenu = bar->addMenu(tr("&Edit"));
    fillGameMenus();
    addViewMenu();
    addPlayersMenu();
    QMenu* help = bar->addMenu(tr("&Help"));
    addCommands(help, {CommandSpec::About});
    help->addAction(tr("&About Baibian"), this, &Menus::showAbout)->setObjectName("about");
}

void Menus::fillGameMenus()
{
    m_gameMenu->clear();
    addCommands(m_gameMenu, {CommandSpec::Puzzle, CommandSpec::Restart});
    m_gameMenu->addSeparator();
    addCommands(m_gameMenu, {CommandSpec::Making});
    m_gameMenu->addSeparator();
    addCommands(m_gameMenu, {CommandSpec::Open, CommandSpec::Sharing});
    m_gameMenu->addSeparator();
    addCommands(m_gameMenu, {CommandSpec::Help, CommandSpec::Options});
    m_gameMenu->addSeparator();
    m_gameMenu->addAction(&m_quitAction);

    m_editMenu->clear();
    addCommands(m_editMenu, {CommandSpec::History});
    m_editMenu->addSeparator();
    addCommands(m_editMenu, {CommandSpec::Clipboard});
}

void Menus::addCommands(QMenu* menu, std::initializer_list<CommandSpec::Section> sections) const
{
    const QList<Command*> commands = m_app.current()->commands().all() + m_app.commands().all();
    for (const CommandSpec::Section section : sections) {
        for (Command* command : commands) {
            if (command->section() == section)
                menu->addAction(command->action());
        }
    }
}

void Menus::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    addCommands(menu, {CommandSpec::Screens});
    const QList<Game*> games = m_app.games();
    for (int index = 0; index < games.size(); ++index) {
        menu->addAction(games[index]->title(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                        this, [this, index] { m_app.showGame(m_app.games().at(index)); });
    }

    menu->addSeparator();
    using Choice = AppearanceController::Choice;
    QMenu* themes = menu->addMenu(tr("&Theme"));
    themes->setObjectName("theme");
    addChoices<Choice>(themes,
                       {{tr("Follow the &system"), Choice::System},
                        {tr("&Light"), Choice::Light},
                        {tr("&Dark"), Choice::Dark}},
                       m_appearance.choice(),
                       std::bind_front(&AppearanceController::choose, &m_appearance));
    addTextSizeMenu(menu);

    // This menu's title is in both languages, so that a reader of either can find it.
    QMenu* languages = menu->addMenu(tr("&Language · 语言"));
    languages->setObjectName("language");
    addChoices<QString>(languages,
                        {{tr("Follow the &system"), ""},
                         {"&English", "en"},
                         {"简体中文(&C)", "zh_CN"},
                         {"繁體中文(&T)", "zh_TW"}},
                        m_app.language(), std::bind_front(&AppController::setLanguage, &m_app));
    QAction* motion =
        menu->addAction(tr("&Animations"), &m_appearance, &AppearanceController::setMotion);
    motion->setObjectName("animations");
    motion->setCheckable(true);
    motion->setChecked(m_appearance.hasMotion());
    addCommands(menu, {CommandSpec::Preferences});

    menu->addSeparator();
    QAction* fullScreen = menu->addAction(tr("&Full screen"), this, [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setObjectName("fullScreen");
    fullScreen->setAutoRepeat(false);
    setShortcuts(fullScreen, QKeySequence::FullScreen, {Qt::Key_F11});
}

void Menus::addTextSizeMenu(QMenu* parent)
{
    Settings* settings = &m_app.players()->windowSettings();
    const auto choose = [this, settings](int percent) {
        settings->setValue(PlayerRoster::textSizeSetting, percent);
        if (percent != WindowScale::percentInUse()) {
            m_app.notices()->show(
                Notices::Kind::Confirmation, tr("The new text size applies from the next start."),
                {}, {tr("Restart now"), [] { QCoreApplication::exit(restartStatus); }});
        }
    };
    QList<std::pair<QString, int>> choices;
    for (const int percent : WindowScale::percentChoices)
        choices.append({QString("%1%").arg(percent), percent});
    QMenu* menu = parent->addMenu(tr("Te&xt size"));
    menu->setObjectName("textSize");
    addChoices<int>(menu, choices,
                    std::max(100, settings->value(PlayerRoster::textSizeSetting).toInt()), choose);

    // A size is offered only if the smallest window would still fit on the screen.
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const QSize screen = m_window.screen()->availableSize() * WindowScale::percentInUse();
        for (qsizetype index = 1; index < menu->actions().size(); ++index) {
            const QSize needed = MainWindow::smallestSize * WindowScale::percentChoices.at(index);
            menu->actions().at(index)->setEnabled(needed.boundedTo(screen) == needed);
        }
    });
}

void Menus::addPlayersMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Players"));
    addCommands(menu, {CommandSpec::Players});
    menu->addSeparator();
    addCommands(menu, {CommandSpec::PlayerFiles});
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
