import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("Take turns to put a stone on a crossing, Black first. Whoever first has five in a row, across, down or slanting, wins.")
    commandIds: ["hint", "coach", "showAnswer", "undo", "newPuzzle", "setup", "puzzles", "review", "games", "numbers", "copyMoves"]
    boardKeys: [
        [qsTr("Arrows"), qsTr("Choose a point")],
        [qsTr("Space"), qsTr("Put a stone there")]
    ]

    HelpTopic {
        icon: "players"
        title: qsTr("Rules and players")
        text: qsTr("In freestyle a longer row wins too, and in standard only exactly five. In renju Black may not make two open threes, two fours or a longer row: such points are crossed out.")
    }
    HelpTopic {
        icon: "chart"
        title: qsTr("Review")
        text: qsTr("Every finished game is kept. Review names the moves that decided it, and says what is proved and what is a guess. Click the board there to try another move.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Puzzles")
        text: qsTr("Each has a proved win. A four is one stone short of five, and an open three can become a four with two free ends. Both must be answered.")
    }
    HelpTopic {
        icon: "file"
        title: qsTr("Game records")
        text: qsTr("Paste moves such as h8 i9 g9, or open an SGF, .psq or .rec file, to review it.")
    }
}
