import QtQuick
import Baibian.Model
import Baibian.View

// The stepper for the level at which the next game starts, in the modes that have levels.
Stepper {
    required property FallingGame game
    property bool offered: true

    objectName: "startLevel"
    visible: offered && most > 1
    title: qsTr("From level")
    value: game.startLevel
    valueWidth: 30
    least: 1
    most: game.highestStartLevel
    onStepped: level => game.startLevel = level
}
