import QtQuick
import QtQuick.Layouts
import Baibian.View

// A card with a column of lines that fades in at the end of a game, and is read by screen readers.
Card {
    id: card

    required property string announcement
    // The fade lasts this many times Theme.easeMs. A slow fade leaves time to see the last move.
    property real slowness: 3
    property real padding: Theme.largeGap
    property alias spacing: column.spacing
    default property alias lines: column.data

    height: column.implicitHeight + 2 * padding
    Accessible.role: Accessible.AlertMessage
    Accessible.name: announcement

    EaseAnimation on opacity {
        from: 0
        to: 1
        duration: card.slowness * Theme.easeMs
        easing.type: card.slowness > 3 ? Easing.InCubic : Easing.OutCubic
    }

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: card.width - 2 * Theme.largeGap
    }

    ScreenReaderText {
        text: card.announcement
    }
}
