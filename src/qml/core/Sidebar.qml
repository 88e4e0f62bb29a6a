pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The column of games at the left of the window, with the Help button at its foot.
Rectangle {
    id: sidebar

    required property AppController app
    readonly property bool narrow: width < 90

    // This is emitted when the keyboard focus should go back to the game.
    signal done

    component Entry: T.AbstractButton {
        id: entry

        property string iconName
        property real iconSize: 40
        property bool current: false

        Layout.fillWidth: true
        implicitHeight: iconSize + 3 * Theme.gap + 1 + caption.height
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.role: Accessible.Button
        Accessible.name: text
        Accessible.selected: current
        Keys.onReturnPressed: clicked()
        Keys.onEnterPressed: clicked()

        background: Rectangle {
            radius: 14
            color: Theme.sidebarCurrent
            opacity: entry.current || entry.visualFocus ? 1 : entry.hovered ? 0.55 : 0
            border.color: Theme.sidebarText
            border.width: entry.visualFocus ? 2 : 0
        }

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: parent.top
            anchors.topMargin: Theme.gap + 2
            width: entry.iconSize
            height: entry.iconSize
            name: entry.iconName
            color: entry.current ? Theme.gold : Theme.sidebarText
        }
        Label {
            id: caption

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: parent.top
            anchors.topMargin: entry.iconSize + Theme.largeGap
            width: entry.width - (entry.width > 70 ? Theme.gap : 0)
            text: entry.text
            color: entry.current ? "white" : Theme.sidebarText
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: entry.width > 70 ? Theme.tinyFont : Theme.tinyFont - 1
            font.weight: Font.Medium
        }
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
        anchors.topMargin: Theme.largeGap
        anchors.bottomMargin: Theme.mediumGap
        spacing: Theme.gap + 2

        Repeater {
            model: sidebar.app.games

            Entry {
                required property Game modelData

                text: modelData.title
                iconName: modelData.id
                current: modelData === sidebar.app.current
                onClicked: {
                    sidebar.app.current = modelData;
                    sidebar.done();
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }

        Entry {
            readonly property Command command: sidebar.app.command("help")

            text: qsTr("Help")
            iconName: command.icon
            iconSize: 24
            onClicked: command.trigger()
        }
    }
}
