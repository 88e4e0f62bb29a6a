import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("Cover all that is blue with the chips: the cells around a green picture, or a tangram’s figure. Any exact filling wins, and every level has one.")
    commandIds: ["hint", "coach", "showAnswer", "newPuzzle", "setup", "daily", "edit", "share", "worksheet"]
    boardKeys: [
        [qsTr("Tab, 1–9"), qsTr("Choose a chip")],
        [qsTr("Enter, Space"), qsTr("Pick it up, put it down")],
        [qsTr("Arrows"), qsTr("Move it; finely with Shift in a tangram")],
        ["R, Shift+R", qsTr("Turn it, turn it back")],
        ["T", qsTr("Turn it 45°, where turns are finer")],
        ["F", qsTr("Flip it")],
        ["Delete", qsTr("Send it home")],
        ["Esc", qsTr("Let go")]
    ]

    HelpTopic {
        icon: "move"
        title: qsTr("Drag")
        text: qsTr("Drag a chip, or click it and then a place. Where it fits, it snaps to the grid, or to the edges and corners that you can see. A chip with a cross doesn’t fit, and doesn’t count.")
    }
    HelpTopic {
        icon: "turn-right"
        title: qsTr("Turn")
        text: qsTr("Right-click turns a chip by 45°, even while you drag it. Shift turns it back. You can also use the wheel, or click the chip and then drag its ring or click a round arrow.")
    }
    HelpTopic {
        icon: "flip"
        title: qsTr("Flip")
        text: qsTr("Double-click mirrors it from left to right.")
    }
    HelpTopic {
        icon: "levels"
        title: qsTr("Levels")
        text: qsTr("First steps and First tangrams begin with one or two chips. Then come the classic pictures, tangrams, logic levels, pentominoes, dice, endless levels and a daily puzzle. A chip with screws is given, and stays where it is.")
    }
    HelpTopic {
        icon: "edit"
        title: qsTr("Make your own")
        text: qsTr("Paint a board or compose a tangram, then share or print it. On the editor’s board, arrows move, Space or Shift+arrows paint, 1 to 4 choose the paint, and Ctrl+arrows shift the picture.")
    }
    HelpTopic {
        icon: "print"
        title: qsTr("For a class")
        text: qsTr("In Levels, Worksheet prints any levels with chips to cut out, and Results shows who has solved which. The free table has chips and no goal.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Hint and Coach")
        text: qsTr("Hint gives a nudge, then shows the place, and then places the chip. Where a move is forced, it shows why. At a dead end it shades what can’t be filled, and then names the chips to lift. The coach says after each move whether the board can still be filled.")
    }
    HelpTopic {
        icon: "answer"
        title: qsTr("Show answer")
        text: qsTr("Keeps as many of your chips as it can, and one undo takes it back. Times won with any help are kept apart, as assisted.")
    }
}
