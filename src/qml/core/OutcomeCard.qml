import QtQuick
import Baibian.Model
import Baibian.View

// Fades in at the end of a game with a column of lines, and is read out.
Card {
    id: card

    required property string announcement
    // In beats of Theme.easeMs. A slow card leaves time to see the last move.
    property real slowness: 3
    property real padding: 16
    property alias spacing: column.spacing
    default property alias lines: column.data

    height: column.height + 2 * padding
    Accessible.role: Accessible.AlertMessage
    Accessible.name: announcement

    EaseAnimation on opacity {
        from: 0
        to: 1
        duration: card.slowness * Theme.easeMs
        easing.type: card.slowness > 3 ? Easing.InCubic : Easing.OutCubic
    }

    Column {
        id: column

        anchors.centerIn: parent
        width: card.width - 32
    }

    ScreenReaderText {
        text: card.announcement
    }
}
