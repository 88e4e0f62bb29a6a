import QtQuick
import Baibian.Model
import Baibian.View

// A screen that takes a game's place for a while, with a way back and a title.
FocusScope {
    id: screen

    property alias title: titleLabel.text
    property alias remark: remarkLabel.text
    property alias backText: back.text
    // At the right end of the header.
    property alias buttons: buttonRow.data
    readonly property real margin: Theme.marginFor(width, height)
    // Where the content may start.
    readonly property real headerBottom: back.y + back.height

    signal dismissed

    focus: true
    Accessible.role: Accessible.Pane
    Accessible.name: title
    Keys.onEscapePressed: dismissed()
    Keys.onPressed: event => event.accepted = arrows.move(screen.Window.activeFocusItem, event.key)

    ArrowFocus {
        id: arrows

        scope: screen
    }

    PushButton {
        id: back

        objectName: "back"
        x: screen.margin
        y: screen.margin
        text: qsTr("Back to the game")
        iconName: "back"
        compact: true
        onClicked: screen.dismissed()
    }
    Label {
        id: titleLabel

        anchors.left: back.right
        anchors.leftMargin: 16
        anchors.verticalCenter: back.verticalCenter
        font.pixelSize: 28
        font.weight: Font.Bold
    }
    Label {
        id: remarkLabel

        anchors.left: titleLabel.right
        anchors.leftMargin: 16
        anchors.baseline: titleLabel.baseline
        width: buttonRow.x - x - 8
        color: Theme.mutedText
        elide: Text.ElideRight
    }
    Row {
        id: buttonRow

        x: screen.width - screen.margin - width
        y: screen.margin
        spacing: 8
    }
}
