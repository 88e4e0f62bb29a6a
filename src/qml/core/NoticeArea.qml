pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The place in a layout where the current notice appears, so that it never covers anything.
Item {
    id: area

    required property Notices notices
    property real maxHeight: 200
    readonly property bool active: visible && notices.text !== ""
    property real cardHeight: 0

    implicitHeight: active ? cardHeight : 0

    Conditional {
        active: area.active

        NoticeCard {
            anchors.horizontalCenter: area.horizontalCenter
            room: Qt.size(area.width, area.maxHeight)
            notices: area.notices
            onHeightChanged: area.cardHeight = height
            Component.onCompleted: area.cardHeight = height
        }
    }
}
