#pragma once

#include "model/core/app_controller.h"
#include "widgets/appearance_controller.h"
#include "widgets/file_dialogs.h"

class QMainWindow;
class QMenu;

namespace baibian {

/// Builds the menu bar from the commands of the application and of the game that is showing.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, AppController& app, AppearanceController& appearance);

    /// Builds all menus again, in the current language.
    void rebuild();

private:
    void fillGameMenus();
    void addCommands(QMenu* menu, std::initializer_list<CommandSpec::Section> sections) const;
    void addViewMenu();
    void addTextSizeMenu(QMenu* parent);
    void addPlayersMenu();
    void showAbout();

    QMainWindow& m_window;
    AppController& m_app;
    AppearanceController& m_appearance;
    FileDialogs m_dialogs;
    QMenu* m_gameMenu = nullptr;
    QMenu* m_editMenu = nullptr;
    QAction m_quitAction;
};

} // namespace baibian
