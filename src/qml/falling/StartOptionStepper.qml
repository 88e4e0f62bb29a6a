import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The stepper for what the next game starts with: Marathon's level, or the grey rows of Dig.
Stepper {
    required property GameModeController chooser
    property bool offered: true
    readonly property bool isDig: chooser.mode === "dig"

    objectName: "startOption"
    Layout.maximumWidth: 260
    Layout.alignment: Qt.AlignHCenter
    visible: offered && (isDig || chooser.mode === "marathon")
    title: isDig ? qsTr("Grey rows") : qsTr("From level")
    value: isDig ? chooser.digRows / 10 : chooser.startLevel
    valueText: (isDig ? chooser.digRows : value).toString()
    least: 1
    most: isDig ? 10 : chooser.highestStartLevel
    onStepped: step => {
        if (isDig)
            chooser.digRows = 10 * step;
        else
            chooser.startLevel = step;
    }
}
