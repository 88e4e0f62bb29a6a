pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The finished games, or those of an opened file, to choose one for review.
ScreenFrame {
    id: screen

    required property GomokuGame game
    readonly property GameListModel list: game.gameList

    notices: game.notices
    title: list.fileName === "" ? qsTr("Finished games") : qsTr("Opened games")
    remark: list.fileName

    buttons: CommandButton {
        command: screen.game.command("setUp")
    }

    DiagramGrid {
        id: cards

        edgeMargin: screen.margin
        model: screen.list
        Accessible.name: screen.title
        onChosen: row => screen.game.reviewListedGame(row)

        delegate: DiagramCard {
            required property string detail

            grid: cards
            note: detail
        }
    }
    Note {
        width: parent.width
        visible: cards.count === 0 && !screen.list.isLoading
        text: qsTr("Every game that you finish is kept here. You can also paste moves, or open an SGF, .psq or .rec file.")
        font.pixelSize: Theme.bodyFont
    }
}
