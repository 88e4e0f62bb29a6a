import QtQuick
import Baibian.View

// The player's result, shown over the card of a level that has been begun or solved.
Item {
    id: overlay

    required property bool solved
    required property bool solvedWithoutHelp
    required property string styleIcon
    required property string note

    Badge {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.tinyGap
        visible: overlay.solved
        size: Theme.tinyControl
        color: overlay.solvedWithoutHelp ? Theme.gold : Theme.good
        icon: overlay.solvedWithoutHelp ? "star" : "check"
        border.color: Theme.surface
        border.width: 2
    }
    Icon {
        anchors.right: noteLabel.left
        anchors.rightMargin: 2
        anchors.verticalCenter: noteLabel.verticalCenter
        width: Theme.noteFont
        height: width
        visible: name !== ""
        name: overlay.styleIcon
        color: Theme.good
    }
    Label {
        id: noteLabel

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.mediumGap + 1
        anchors.bottomMargin: Theme.mediumGap - 1
        text: overlay.note
        color: overlay.solved ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.tinyFont
        font.weight: Font.Medium
    }
}
