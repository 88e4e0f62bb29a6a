#pragma once

#include "model/core/shell.h"
#include "widgets/appearance.h"

#include <QMainWindow>

namespace baibian {

/// The menu bar. Its actions go to whichever game is showing.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Shell& shell, Appearance& appearance);

private:
    using Condition = std::function<bool(const Session&)>;

    void addGameMenu();
    void addEditMenu();
    void addViewMenu(Appearance& appearance);
    void addHelpMenu();
    void addOwnActions(QMenu* menu, QList<QAction*> (Game::*actionsOf)());
    void enableWhen(QAction* action, const Condition& condition);
    void refresh();

    void chooseFile();
    void copyCode();
    void paste();
    void showAbout();

    Session& session() const { return *m_shell.current()->session(); }

    QMainWindow& m_window;
    Shell& m_shell;
    QAction* m_newPuzzle = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_answer = nullptr;
    QAction* m_coach = nullptr;
    QHash<QAction*, Condition> m_conditions;
};

} // namespace baibian
