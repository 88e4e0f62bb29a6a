import QtQuick
import Baibian.View

// An invisible notification whose text a screen reader reads out whenever it changes.
Item {
    id: announcement

    required property string text

    width: 1
    height: 1
    visible: false
    Accessible.role: Accessible.Notification
    Accessible.name: text
    Component.onCompleted: settling.restart()
    // An item that leaves the window counts as shown, which would announce an empty text.
    Component.onDestruction: visible = false
    onTextChanged: {
        visible = false;
        settling.restart();
    }

    // This short delay means that only the last of several quick changes is read out.
    SingleShotTimer {
        id: settling

        interval: 60
        onTriggered: announcement.visible = announcement.text !== ""
    }
}
