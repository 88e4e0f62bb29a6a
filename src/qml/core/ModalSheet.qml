import QtQuick
import Baibian.Model
import Baibian.View

// A card over the dimmed window, with a title and a way out. Its content scrolls if it has to.
FocusScope {
    id: sheet

    property alias title: titleLabel.text
    property alias titleName: titleLabel.objectName
    property real widest: 860
    readonly property real contentWidth: scroll.width - 24
    property alias contentHeight: scroll.contentHeight
    default property alias content: inside.data

    signal dismissed

    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: dismissed()
    Keys.onUpPressed: scroll.scrollBy(-60)
    Keys.onDownPressed: scroll.scrollBy(60)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            scroll.scrollBy((event.key === Qt.Key_PageUp ? -0.9 : 0.9) * scroll.height);
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
    }
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onClicked: sheet.dismissed()
    }
    Card {
        anchors.centerIn: parent
        width: Math.min(sheet.width - 32, sheet.widest)
        height: Math.min(sheet.height - 32, scroll.y + scroll.contentHeight + 24)
        radius: 20

        Label {
            id: titleLabel

            x: 28
            y: 22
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
            onClicked: sheet.dismissed()
        }
        ScrollPane {
            id: scroll

            x: 24
            y: 66
            width: parent.width - 32
            height: parent.height - y - 24

            Item {
                id: inside

                x: 4
            }
        }
    }
}
