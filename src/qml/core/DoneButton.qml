import QtQuick
import Baibian.Model

// The button in the header of a screen of settings that closes it.
PushButton {
    required property AppScreen appScreen

    objectName: "done"
    focus: true
    text: qsTr("Done")
    primary: true
    onClicked: appScreen.dismiss()
}
