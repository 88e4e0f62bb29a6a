import QtQuick
import Baibian.View

// A player's card with their X or O.
PlayerCard {
    id: card

    Rectangle {
        anchors.fill: parent
        radius: Theme.crispRadius(0.23 * width)
        color: Theme.openCell

        MarkView {
            width: parent.width
            mark: card.mark
        }
    }
}
