import QtQuick
import Baibian.View

// A player's card with their stone.
PlayerCard {
    id: card

    PointItem {
        anchors.fill: parent
        anchors.margins: -Theme.smallGap
        pitch: parent.width
        mark: card.mark
    }
}
