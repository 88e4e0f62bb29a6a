pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// A square board to choose, pictured with one winning row on it.
ChoiceCard {
    id: card

    required property TictactoeGame game
    required property int side
    required property int inARow

    objectName: "preset" + side
    height: width + 26
    chosen: game.columns === side && game.rows === side && game.inARow === inARow
    focusPolicy: Qt.TabFocus
    onClicked: game.chooseBoard(side, side, inARow)

    Rectangle {
        id: picture

        readonly property int pitch: Math.floor((width - 8) / card.side)
        readonly property int inset: Math.round((width - card.side * pitch) / 2)
        readonly property int first: Math.floor((card.side - card.inARow) / 2)

        x: 10
        y: 10
        width: parent.width - 20
        height: width
        radius: 8
        color: Theme.boardRim

        Repeater {
            model: card.side * card.side

            Rectangle {
                required property int index

                x: picture.inset + index % card.side * picture.pitch + gap / 2
                y: picture.inset + Math.floor(index / card.side) * picture.pitch + gap / 2
                width: picture.pitch - gap
                height: width
                radius: Math.floor(0.11 * width)
                color: Theme.openCell

                readonly property int gap: card.side > 6 ? 1 : 2
            }
        }
        Repeater {
            model: 2 * card.inARow - 1

            Mark {
                required property int index

                x: picture.inset + (picture.first + Math.ceil(index / 2)) * picture.pitch
                y: picture.inset + (picture.first + Math.floor(index / 2)) * picture.pitch
                width: picture.pitch
                mark: index % 2 === 0 ? "X" : "O"
            }
        }
    }
}
