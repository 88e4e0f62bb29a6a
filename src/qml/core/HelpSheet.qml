import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// How to play, over the game. The game brings the content.
FocusScope {
    id: sheet

    required property Shell shell
    required property url content

    function scrollBy(distance: real): void {
        scroll.contentY = Math.max(0, Math.min(scroll.contentHeight - scroll.height, scroll.contentY + distance));
    }

    focus: true
    Keys.onEscapePressed: shell.helpShown = false
    Keys.onUpPressed: scrollBy(-60)
    Keys.onDownPressed: scrollBy(60)

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
    }
    MouseArea {
        anchors.fill: parent
        onClicked: sheet.shell.helpShown = false
    }
    Card {
        anchors.centerIn: parent
        width: Math.min(sheet.width - 32, 860)
        height: Math.min(sheet.height - 32, scroll.y + scroll.contentHeight + 24)
        radius: 20

        Label {
            objectName: "help"
            x: 28
            y: 22
            text: qsTr("How to play")
            font.pixelSize: 24
            font.weight: Font.Bold
        }
        PushButton {
            x: parent.width - width - 20
            y: 18
            implicitHeight: 36
            radius: 18
            focus: true
            text: qsTr("Close")
            iconName: "close"
            compact: true
            onClicked: sheet.shell.helpShown = false
        }
        Flickable {
            id: scroll

            x: 28
            y: 66
            width: parent.width - 36
            height: parent.height - y - 24
            contentHeight: page.height
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: Scroller {}

            Loader {
                id: page

                width: scroll.width - 20
                source: sheet.content
            }
        }
    }
}
