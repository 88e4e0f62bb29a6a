#pragma once

#include "model/core/app_controller.h"
#include "widgets/appearance.h"
#include "widgets/file_dialogs.h"

#include <QMainWindow>

namespace baibian {

/// The menu bar. Its actions go to whichever game is showing.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, AppController& shell, Appearance& appearance);

private:
    using Condition = std::function<bool(Game&)>;

    void addGameMenu();
    void addEditMenu();
    void addViewMenu(Appearance& appearance);
    void addHelpMenu();
    void addOwnActions(QMenu* menu, QList<QAction*> (Game::*actionsOf)());
    void enableWhen(QAction* action, const Condition& condition);
    void enableWhen(QAction* action, bool (Session::*condition)() const);
    void refresh();

    void undo();
    void redo();
    void copyCode(const QString& code);
    void paste();
    void showAbout();

    Session& session() const { return *m_shell.current()->session(); }

    QMainWindow& m_window;
    AppController& m_shell;
    FileDialogs m_dialogs;
    QAction* m_newPuzzle = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_answer = nullptr;
    QAction* m_coach = nullptr;
    QHash<QAction*, Condition> m_conditions;
};

} // namespace baibian
