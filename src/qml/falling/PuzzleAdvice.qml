import QtQuick
import Baibian.Model
import Baibian.View

// What a hint says about a puzzle, and the keys that lead to the outlined place.
Column {
    id: advice

    required property FallingGame game

    spacing: Theme.mediumGap

    MessageCard {
        width: advice.width
        game: advice.game
    }
    KeyTable {
        objectName: "hintKeys"
        width: advice.width
        spacing: Theme.tinyGap
        keysWidth: 64
        rows: advice.game.hints.keys
    }
    Item {
        ScreenReaderText {
            text: Array.from(advice.game.hints.keys).map(row => row[0]).join(", ")
        }
    }
}
