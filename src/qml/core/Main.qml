import QtQuick
import Baibian.Model
import Baibian.View

// The window's content: the side bar, the current game's board, and the screens that lie over it.
Rectangle {
    id: root

    required property AppController app
    readonly property ScreenStack screens: app.screens

    function showScreens(): void {
        const game = app.current;
        // The screen that is about to get the focus has to be visible and enabled first.
        board.visible = !screens.page;
        board.enabled = page.enabled = !screens.sheet;
        sidebar.enabled = !screens.help.shown;
        board.show(game.qmlFile("Page"), game, null);
        page.show(screens.page?.file ?? "", game, screens.page);
        sheet.show(screens.sheet?.file ?? "", game, screens.sheet);
        focusTopScreen();
    }

    function focusTopScreen(): void {
        (screens.sheet ? sheet : screens.page ? page : board).forceActiveFocus();
    }

    color: Theme.window
    // Orca ignores an item whose nearest accessible parent is the QQuickWidget itself.
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Baibian")
    Component.onCompleted: showScreens()
    Keys.onEscapePressed: app.goBack()

    Connections {
        function onChanged(): void {
            root.showScreens();
        }

        target: root.screens
    }

    ScreenLoader {
        id: board

        app: root.app

        anchors.fill: parent
        anchors.leftMargin: sidebar.width
    }

    ScreenLoader {
        id: page

        app: root.app

        anchors.fill: board
    }

    Sidebar {
        id: sidebar

        width: root.width < 960 ? 80 : 96
        height: parent.height
        app: root.app
        onDone: root.focusTopScreen()
    }

    ScreenLoader {
        id: sheet

        app: root.app

        anchors.fill: parent
        anchors.leftMargin: root.screens.help.shown ? 0 : sidebar.width
    }
}
