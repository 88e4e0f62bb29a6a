pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

FocusScope {
    id: page

    required property FallingGame game
    readonly property real margin: Theme.marginFor(width, height)

    focus: true

    FocusScope {
        anchors.fill: parent
        visible: !page.game.setupShown
        focus: visible

        Item {
            id: keys

            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Well")
            // A menu or another window would swallow the release of a held key.
            onActiveFocusChanged: {
                if (!activeFocus)
                    page.game.loop.pause();
            }
            Keys.onPressed: event => {
                if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
                    event.accepted = page.game.pressKey(event.key, event.nativeScanCode, event.isAutoRepeat);
            }
            Keys.onReleased: event => {
                if (!event.isAutoRepeat)
                    page.game.releaseKey(event.key, event.nativeScanCode);
            }
        }
        Playfield {
            readonly property real leftmost: panel.x + panel.width + 12

            x: Math.round(leftmost + (room.width - width) / 2)
            y: Math.round((page.height - height) / 2)
            room: Qt.size(page.width - leftmost - 12, page.height - 20)
            visible: page.game.session.phase !== Session.Loading
            hasKeys: keys.activeFocus
            game: page.game
        }
        FallingPanel {
            id: panel

            x: page.margin
            y: page.margin - 2
            width: page.width < 900 ? 184 : 216
            height: page.height - y - page.margin + 4
            game: page.game
        }
        WinConfetti {
            id: celebration

            anchors.fill: parent
            session: page.game.session
        }
    }
    LazyScreen {
        active: page.game.setupShown
        file: Qt.resolvedUrl("ControlsScreen.qml")
        initialProperties: ({
            "game": page.game
        })
    }
    Connections {
        function onOpened(): void {
            keys.focus = true;
        }

        target: page.game.session
    }

    Connections {
        function onStageChanged(): void {
            // The keys go back to the well, even if a button had them last.
            if (page.game.loop.live)
                keys.forceActiveFocus();
        }

        function onLocked(): void {
            if (page.game.session.phase === Session.Finished && page.game.highScores.rank === 1)
                celebration.start();
        }

        target: page.game.loop
    }
}
