pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// A card for choosing a square board, with a picture of one winning row on it.
ChoiceCard {
    id: card

    required property TictactoeGame game
    required property int side
    required property int inARow

    objectName: "preset" + side
    height: width + Theme.noteFont + Theme.mediumGap
    chosen: game.columns === side && game.rows === side && game.inARow === inARow
    focusPolicy: Qt.TabFocus
    onClicked: side === 15 ? game.showGomoku() : game.chooseBoard(side, side, inARow)

    picture: Rectangle {
        id: grid

        readonly property int pitch: Math.floor((width - 8) / card.side)
        readonly property int inset: Math.round((width - card.side * pitch) / 2)
        readonly property int first: Math.floor((card.side - card.inARow) / 2)

        anchors.fill: parent
        radius: Theme.smallRadius
        color: Theme.boardRim

        Repeater {
            model: card.side * card.side

            Rectangle {
                required property int index

                x: grid.inset + index % card.side * grid.pitch + gap / 2
                y: grid.inset + Math.floor(index / card.side) * grid.pitch + gap / 2
                width: grid.pitch - gap
                height: width
                radius: Theme.crispRadius(Math.floor(0.11 * width))
                color: Theme.openCell

                readonly property int gap: card.side > 6 ? 1 : 2
            }
        }
        Repeater {
            model: 2 * card.inARow - 1

            MarkView {
                required property int index

                x: grid.inset + (grid.first + Math.ceil(index / 2)) * grid.pitch
                y: grid.inset + (grid.first + Math.floor(index / 2)) * grid.pitch
                width: grid.pitch
                mark: index % 2 === 0 ? "X" : "O"
            }
        }
    }
}
