import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("Take turns to mark a free cell, X first. Whoever first has enough marks in a row, across, down or slanting, wins. A longer row wins too.")
    commandIds: ["hint", "coach", "showAnswer", "undo", "newPuzzle", "setup"]
    boardKeys: [
        [qsTr("Arrows"), qsTr("Choose a cell")],
        [qsTr("Space"), qsTr("Mark it, or play again")]
    ]

    HelpTopic {
        icon: "players"
        title: qsTr("Board and players")
        text: qsTr("Play another person, or the computer at four levels, on any board up to 20×20. The master can’t be beaten on 3×3, or on 4×4 with four in a row.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Hint and Coach")
        text: qsTr("Hint marks a best move. The coach marks each cell that it has proved a win (a tick), a draw (an equals sign) or a loss (an arrow down). Where it can’t tell, it only warns of threats.")
    }
    HelpTopic {
        icon: "answer"
        title: qsTr("Show answer")
        text: qsTr("Plays both sides to the end, without counting in the tally. A click stops it.")
    }
}
