pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

Rectangle {
    id: root

    required property AppController shell
    readonly property Game game: shell.current
    readonly property bool covered: game.session.covered

    // A game with the id "chips" brings chips/ChipsPage.qml and chips/ChipsHelp.qml.
    function fileOfGame(ending: string): url {
        return Qt.resolvedUrl(`../${game.id}/${game.id.charAt(0).toUpperCase()}${game.id.slice(1)}${ending}`);
    }

    function loadPage(): void {
        page.setSource(fileOfGame("Page.qml"), {
            "game": game
        });
    }

    // From the side bar, which would otherwise keep the keys that are meant for the new screen.
    function focusPage(): void {
        if (!shell.helpShown)
            page.forceActiveFocus();
    }

    color: Theme.window
    onCoveredChanged: focusPage()
    Component.onCompleted: loadPage()
    Keys.onEscapePressed: {
        if (!game.session.stopThinking())
            shell.notices.dismiss();
    }

    Connections {
        function onCurrentChanged(): void {
            root.loadPage();
            root.focusPage();
        }

        target: root.shell
    }
    Loader {
        id: page

        anchors.fill: parent
        anchors.leftMargin: sidebar.width
        enabled: !root.shell.helpShown
        focus: !root.shell.helpShown
    }
    Sidebar {
        id: sidebar

        width: root.width < 960 ? 80 : 96
        height: parent.height
        enabled: !root.shell.helpShown
        shell: root.shell
        onDone: root.focusPage()
    }
    Conditional {
        active: root.shell.notices.text !== ""

        NoticeCard {
            readonly property real inset: 54 + Theme.marginFor(page.width, page.height)

            x: Math.round(page.x + (page.width - width) / 2)
            // A game's other screens have their tabs and fields at the top.
            y: root.covered ? root.height - height - inset : inset
            room: page.width - 32
            notices: root.shell.notices
        }
    }
    LazyScreen {
        active: root.shell.helpShown
        file: Qt.resolvedUrl("HelpSheet.qml")
        initialProperties: ({
            "shell": root.shell,
            "page": Qt.binding(() => root.fileOfGame("Help.qml"))
        })
    }
}
