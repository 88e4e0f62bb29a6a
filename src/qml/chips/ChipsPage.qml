pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

FocusScope {
    id: page

    required property ChipsGame game
    readonly property bool editing: game.editor.mode === LevelEditor.Editing
    readonly property bool trying: game.editor.mode === LevelEditor.Trying
    readonly property bool sharing: game.exporter.shown

    focus: true

    GameFrame {
        id: frame

        anchors.fill: parent
        visible: !page.game.levelList.shown && !page.editing
        enabled: !page.sharing
        focus: visible && enabled
        newPuzzleIcon: page.trying ? "back" : "next"
        game: page.game
        instructions: {
            if (page.game.board.turnDegrees !== 45)
                return qsTr("Drag a chip · right-click turns it by %1°, and with Ctrl by 45° · double-click flips it").arg(page.game.board.turnDegrees);
            if (table.keysInUse)
                return qsTr("Tab chooses · Enter picks up and puts down · arrows move · R turns · F flips");
            return qsTr("Drag a chip · right-click turns it · double-click flips it");
        }
        Keys.onEscapePressed: event => {
            event.accepted = page.trying && !page.game.session.thinking;
            if (event.accepted)
                page.game.editor.goBack();
        }

        setupText: page.trying ? "" : qsTr("Levels")
        setupIcon: "levels"
        onSetupClicked: page.game.levelList.shown = true

        ChipTable {
            id: table

            anchors.fill: parent
            focus: true
            game: page.game
            roomBeside: page.game.session.phase === Session.Finished ? 210 : 0
        }
        // All chips are on the board by then, so the room beside it is free.
        Conditional {
            active: page.game.session.phase === Session.Finished

            ResultCard {
                readonly property real boardRight: table.origin.x + page.game.board.rim.right * table.cell

                x: Math.round(Math.min(boardRight + 48, (boardRight + table.width - width) / 2, table.width - width - 10))
                y: Math.round((table.height - height) / 2)
                width: Math.max(170, Math.min(240, table.width - boardRight - 40))
                remark: page.game.foundSolutions.remark
                game: page.game
            }
        }
    }
    LazyScreen {
        active: page.game.levelList.shown
        enabled: !page.sharing
        file: Qt.resolvedUrl("LevelsScreen.qml")
        initialProperties: ({
            "game": page.game
        })
    }
    LazyScreen {
        active: page.editing
        enabled: !page.sharing
        file: Qt.resolvedUrl("editor/EditorScreen.qml")
        initialProperties: ({
            "game": page.game
        })
    }
    LazyScreen {
        active: page.sharing
        file: Qt.resolvedUrl("ShareSheet.qml")
        initialProperties: ({
            "exporter": page.game.exporter
        })
    }

    // The keys go back to the chips, even if a button had them last.
    Connections {
        function onOpened(): void {
            table.focus = true;
        }

        target: page.game.session
    }
}
