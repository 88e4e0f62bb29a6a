import QtQuick
import Baibian.View

HelpPage {
    goal: qsTr("Slide the tiles through the blank until they make the picture, with the blank at the bottom right. Every shuffle can be solved.")
    commandIds: ["numbers", "pause", "hint", "coach", "showAnswer", "setup", "keys"]
    boardKeys: [
        [qsTr("Space"), qsTr("Shuffle, or go on")],
        [qsTr("Arrows"), qsTr("Slide a tile that way")],
        ["WASD · IJKL", qsTr("The same")],
        ["R", qsTr("Next shuffle")],
        ["G", qsTr("Hold to see the goal")]
    ]
    answerKeys: [
        [qsTr("Space"), qsTr("Pause the answer")],
        [qsTr("Full stop"), qsTr("One move of the answer")],
        ["S", qsTr("Speed of the answer")]
    ]

    HelpTopic {
        icon: "move"
        title: qsTr("Slide")
        text: qsTr("Click or drag any tile in the blank’s row or column: the tiles between move along with it. Each tile that moves one cell is one move.")
    }
    HelpTopic {
        icon: "picture"
        title: qsTr("Your own photo")
        text: qsTr("Open it, paste it, or drop it on the window. Numbers come on by themselves when two tiles look alike.")
    }
    HelpTopic {
        icon: "hint"
        title: qsTr("Two kinds of help")
        text: qsTr("Teach me names one goal at a time, the way people solve it, and Hint then adds a hand. Shortest marks the next tile to slide; up to 4×4 that is the shortest way.")
    }
    HelpTopic {
        icon: "star"
        title: qsTr("Records")
        text: qsTr("Each size has its own. Easy shuffles, and times won with any help, are kept apart. An average drops its best and worst times, and a solve that you leave is a DNF.")
    }
}
