import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("The green cells draw a picture. Fill all the blue cells around it with the chips. Any exact filling wins, and every level has one.")
    keys: [
        [qsTr("Tab, 1–9"), qsTr("Choose a chip")],
        [qsTr("Enter, Space"), qsTr("Pick it up, put it down")],
        [qsTr("Arrows"), qsTr("Move it by one cell")],
        ["R, Shift+R", qsTr("Turn it, turn it back")],
        ["F", qsTr("Flip it")],
        ["Delete", qsTr("Send it home")],
        ["Esc", qsTr("Let go")],
        ["H", qsTr("Hint")],
        ["C", qsTr("Coach")],
        ["Ctrl+Enter", qsTr("Show answer")],
        ["Ctrl+N", qsTr("New pattern")],
        ["Ctrl+L", qsTr("Levels")]
    ]

    HelpTopic {
        icon: "move"
        title: qsTr("Drag")
        text: qsTr("Leave a chip anywhere. Where it fits, it snaps to the grid. A chip with a cross doesn’t fit, and doesn’t count.")
    }
    HelpTopic {
        icon: "turn-right"
        title: qsTr("Turn")
        text: qsTr("Right-click turns a chip by 45°, even while you drag it. Shift turns it back. The wheel and the handles turn it too.")
    }
    HelpTopic {
        icon: "flip"
        title: qsTr("Flip")
        text: qsTr("Double-click mirrors it from left to right.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Hint and Coach")
        text: qsTr("Hint names a chip, and then its place. At a dead end it names the chips to lift. The coach says after each move whether the board can still be filled.")
    }
    HelpTopic {
        icon: "answer"
        title: qsTr("Show answer")
        text: qsTr("Keeps as many of your chips as it can, and one undo takes it back. Times won with any help are kept apart, as assisted.")
    }
}
