import QtQuick
import Baibian.Model
import Baibian.View

// Shows the result on a card over the finished board, without covering the winning line.
Item {
    id: overlay

    required property TictactoeGame game
    required property MarkBoard board

    // Returns the card's offset from the board's middle, straight away from the winning line until
    // it is clear of it.
    function offsetFromMiddle(): point {
        const cells = game.cells;
        if (!cells.hasWinningLine)
            return Qt.point(0, board.height / 2 - 0.3 * card.height);
        const along = Qt.vector2d(cells.lineTo.x - cells.lineFrom.x, cells.lineTo.y - cells.lineFrom.y).normalized();
        const across = Qt.vector2d(-along.y, along.x);
        const toMiddle = Qt.vector2d(board.columns / 2 - cells.lineFrom.x, board.rows / 2 - cells.lineFrom.y);
        const gap = across.dotProduct(toMiddle) * board.pitch;
        const away = across.times(gap < 0 ? -1 : 1);
        const reach = (Math.abs(across.x) * card.width + Math.abs(across.y) * card.height) / 2;
        const inside = Qt.vector2d(Math.sign(away.x) * ((board.width - card.width) / 2 - 14), Math.sign(away.y) * ((board.height - card.height) / 2 - 14));
        if (away.dotProduct(inside) + Math.abs(gap) > reach + 0.12 * board.pitch)
            return Qt.point(inside.x, inside.y);
        const needed = reach + 0.42 * board.pitch + 8;
        // There is no room on the board, so the card hangs over its edge.
        const toEdge = Math.min((board.width - 0.5 * card.width) / Math.abs(2 * across.x), (board.height - 0.6 * card.height) / Math.abs(2 * across.y));
        const offset = away.times(Math.max(toEdge, needed - Math.abs(gap)));
        return Qt.point(offset.x, offset.y);
    }

    OutcomeCard {
        id: card

        readonly property point offset: overlay.offsetFromMiddle()

        objectName: "gameOver"
        x: Math.round(overlay.board.x + (overlay.board.width - width) / 2 + offset.x)
        y: Math.round(overlay.board.y + (overlay.board.height - height) / 2 + offset.y)
        width: Math.ceil(Math.max(result.implicitWidth, prompt.implicitWidth)) + 36
        announcement: `${result.text}, ${prompt.text}`
        slowness: 4.5
        spacing: 2

        CardLabel {
            text: qsTr("Game over")
            font.weight: Font.Medium
        }
        CardLabel {
            id: result

            objectName: "result"
            text: overlay.game.status.result
            font.pixelSize: overlay.height < 450 ? Theme.statFont : Theme.titleFont
            font.weight: Font.Bold
        }
        CardLabel {
            id: prompt

            text: overlay.board.byKeys || Theme.showsFocus ? qsTr("Space to play again") : qsTr("Click to play again")
            color: Theme.accent
            font.weight: Font.Medium
        }
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: overlay.board.proceed()
    }
}
