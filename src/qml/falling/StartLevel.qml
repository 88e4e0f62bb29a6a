import QtQuick
import Baibian.Model
import Baibian.View

Stepper {
    required property FallingGame game
    property bool offered: true

    objectName: "startLevel"
    width: parent.width
    visible: offered && most > 1
    title: qsTr("From level")
    value: game.startLevel
    valueWidth: 30
    least: 1
    most: game.highestStartLevel
    onStepped: level => game.startLevel = level
}
