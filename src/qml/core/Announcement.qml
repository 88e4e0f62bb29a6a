import QtQuick
import Baibian.View

// Unseen news for someone who uses a screen reader, which reads out a notification when it appears.
Item {
    id: announcement

    required property string text

    width: 1
    height: 1
    visible: false
    Accessible.role: Accessible.Notification
    Accessible.name: text
    Component.onCompleted: settling.restart()
    onTextChanged: {
        visible = false;
        settling.restart();
    }

    // Of texts that chase each other, only the last is worth saying.
    Delay {
        id: settling

        interval: 60
        onTriggered: announcement.visible = announcement.text !== ""
    }
}
