import QtQuick
import Baibian.View

// An invisible notification whose text a screen reader reads out whenever it changes.
Item {
    id: announcement

    required property string text
    // The first text is then delayed. Closing a screen sends so many events that Orca drops some.
    property bool opensWithScreen: false

    width: 1
    height: 1
    visible: false
    Accessible.role: Accessible.Notification
    Accessible.name: text
    Component.onCompleted: settling.restart()
    // Qt reports a visible item as newly shown when its screen is closed, and Orca would read it out.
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
