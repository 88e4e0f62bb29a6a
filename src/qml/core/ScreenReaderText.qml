import QtQuick
import Baibian.View

// An invisible notification whose text a screen reader reads out whenever it changes.
Item {
    id: announcement

    required property string text
    // A text that appears with a new screen waits longer, since Orca drops events in the flood from the old one.
    property bool opensWithScreen: false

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

        property bool hasRun: false

        interval: announcement.opensWithScreen && !hasRun ? 500 : 60
        onTriggered: {
            hasRun = true;
            announcement.visible = announcement.text !== "";
        }
    }
}
