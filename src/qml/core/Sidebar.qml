pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

Rectangle {
    id: sidebar

    required property AppController shell
    readonly property int inset: width > 90 ? 8 : 5

    signal done

    component Entry: T.AbstractButton {
        id: entry

        property string iconName
        property real iconSize: 40
        property bool current: false

        width: parent.width
        height: iconSize + 25 + caption.height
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
            y: 10
            width: entry.iconSize
            height: entry.iconSize
            name: entry.iconName
            color: entry.current ? Theme.gold : Theme.sidebarText
        }
        Label {
            id: caption

            x: entry.width > 70 ? 4 : 0
            y: entry.iconSize + 16
            width: entry.width - 2 * x
            text: entry.text
            color: entry.current ? "white" : Theme.sidebarText
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: entry.width > 70 ? 12 : 11
            font.weight: Font.Medium
        }
    }

    color: Theme.sidebar
    Keys.onEscapePressed: event => {
        done();
        event.accepted = false; // It also dismisses a notice.
    }
    Keys.onPressed: event => event.accepted = arrows.move(sidebar.Window.activeFocusItem, event.key)

    ArrowFocus {
        id: arrows

        scope: sidebar
    }

    Column {
        x: sidebar.inset
        y: 16
        width: parent.width - 2 * x
        spacing: 10

        Repeater {
            model: sidebar.shell.games

            Entry {
                required property Game modelData

                text: modelData.title
                iconName: modelData.id
                current: modelData === sidebar.shell.current
                onClicked: {
                    sidebar.shell.current = modelData;
                    sidebar.done();
                }
            }
        }
    }
    Entry {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        x: sidebar.inset
        width: parent.width - 2 * x
        text: qsTr("Help")
        iconName: "help"
        iconSize: 24
        onClicked: sidebar.shell.helpShown = true
    }
}
