pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The column at the left of the window: Home and the games, and at its foot the player, the sound
// and Help.
Rectangle {
    id: sidebar

    required property AppController app
    readonly property bool narrow: width < 90
    // A low window first loses the small texts, and then those of the games.
    readonly property bool isTall: height >= 740
    readonly property bool showsGameTitles: height >= 550
    readonly property bool showsWindowPage: app.screens.page?.belongsToWindow ?? false

    // This is emitted when the keyboard focus should go back to the game.
    signal done

    component CommandEntry: SidebarEntry {
        required property Command command

        objectName: command.objectName + "Entry"
        text: command.label
        iconName: command.icon
        showsText: sidebar.isTall
        isNarrow: sidebar.narrow
        onClicked: command.trigger()
    }

    color: Theme.sidebar
    Keys.onEscapePressed: event => {
        done();
        event.accepted = false; // The key goes on to the window, which also acts on it.
    }
    Keys.onPressed: event => event.accepted = arrows.move(sidebar.Window.activeFocusItem, event.key)

    ArrowFocus {
        id: arrows

        scope: sidebar
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: sidebar.narrow ? Theme.smallGap - 1 : Theme.gap
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: Theme.gap
        spacing: sidebar.isTall ? Theme.tinyGap : 1

        CommandEntry {
            command: sidebar.app.command("home")
            iconSize: Theme.tinyControl
            current: sidebar.app.screens.page === sidebar.app.home
        }
        Repeater {
            model: sidebar.app.games

            SidebarEntry {
                required property Game modelData

                text: modelData.title
                iconName: modelData.id
                iconSize: sidebar.height >= 640 ? Theme.mediumControl : Theme.tinyControl + 2
                showsText: sidebar.showsGameTitles
                isNarrow: sidebar.narrow
                current: modelData === sidebar.app.current && !sidebar.showsWindowPage
                onClicked: {
                    sidebar.app.showGame(modelData);
                    sidebar.done();
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
        CommandEntry {
            command: sidebar.app.command("players")
            visible: sidebar.app.players.hasSeveral
            text: sidebar.app.players.current.name
            iconName: `avatar-${sidebar.app.players.current.avatar}`
            iconSize: sidebar.height >= 640 ? Theme.mediumControl : Theme.smallControl
            current: sidebar.app.screens.page === sidebar.app.playerManager.screen
        }
        CommandEntry {
            command: sidebar.app.command("sound")
            Layout.bottomMargin: -Theme.gap
            showsText: false
            Accessible.role: Accessible.CheckBox
            Accessible.checked: command.checked
        }
        VolumeSlider {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.mediumGap
            Layout.rightMargin: Theme.mediumGap
            sound: sidebar.app.sound
        }
        CommandEntry {
            command: sidebar.app.command("help")
            text: qsTr("Help")
        }
    }
}
