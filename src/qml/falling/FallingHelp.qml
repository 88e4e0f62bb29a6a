import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("Steer the falling pieces so that they fill whole rows, which then vanish. The game ends when the stack reaches the top. These are the usual keys; Keys and feel changes them.")
    commandIds: ["pause", "hint", "showAnswer", "newPuzzle", "setup", "keys", "edit"]
    boardKeys: [
        ["←  →", qsTr("Move")],
        ["↓", qsTr("Soft drop")],
        ["↑  ·  X", qsTr("Turn")],
        ["Z  ·  A", qsTr("Turn back, and half turn")],
        [qsTr("Space"), qsTr("Hard drop; in Classic, turn")],
        ["C  ·  Shift", qsTr("Hold")],
        ["R", qsTr("Retry")],
        ["Esc", qsTr("Pause")]
    ]

    HelpTopic {
        icon: "falling"
        title: qsTr("Classic and modern")
        text: qsTr("Classic deals pieces at random and pays 10 points a row. The modern modes deal all seven in turn, show where a piece will land, let you hold one for later, and nudge a piece that has no room to turn.")
    }
    HelpTopic {
        icon: "star"
        title: qsTr("Big scores")
        text: qsTr("Clear four rows at once, or turn a T into a tight spot for a T-spin. Two of these running are back-to-back, clearing with piece after piece is a combo, and an empty well is a perfect clear.")
    }
    HelpTopic {
        icon: "players"
        title: qsTr("Versus")
        text: qsTr("Clearing two or more rows sends grey rows to the other well. They wait in the red meter, where your own clears cancel them, and rise when a piece clears nothing.")
    }
    HelpTopic {
        icon: "chart"
        title: qsTr("Getting faster")
        text: qsTr("A fault is a piece that you steered with more keys than it needed. Holding a key until the wall counts once. Past games has a replay of each, from which you can go on in Practice.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Hint, Coach and Watch")
        text: qsTr("Hint outlines a good place that the piece can still reach, and the coach does so for every piece. Watch lets the computer play until you press a key. Games with help are kept out of the high scores.")
    }
}
