import QtQuick
import Baibian.View

// Tells when a screen has been open for a moment. Parts that its first frame does not show wait for
// this, so that the screen appears sooner.
SingleShotTimer {
    property bool hasPassed: false

    interval: 50
    Component.onCompleted: restart()
    onTriggered: hasPassed = true
}
