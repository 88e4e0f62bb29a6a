pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The list of "win in N" puzzles.
ScreenFrame {
    id: screen

    required property GomokuGame game

    notices: game.notices
    title: qsTr("Puzzles")
    remark: qsTr("%1 of %2 solved").arg(game.puzzles.solvedCount).arg(cards.count)

    DiagramGrid {
        id: cards

        edgeMargin: screen.margin
        model: screen.game.puzzles
        currentIndex: Math.max(0, screen.game.puzzle)
        Accessible.name: screen.title
        onChosen: row => screen.game.openPuzzle(row)

        delegate: DiagramCard {
            required property string rule
            required property bool solved
            required property bool hasStar

            grid: cards
            note: `${index + 1} · ${rule}`
            chosen: index === screen.game.puzzle
            badgeIcon: hasStar ? "star" : solved ? "check" : ""
            badgeColor: hasStar ? Theme.gold : Theme.good
        }
    }
}
