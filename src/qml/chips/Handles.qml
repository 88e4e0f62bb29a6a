import QtQuick
import Baibian.Model
import Baibian.View

// The ring around the selected chip, with buttons to turn and flip it. Its origin is the chip's pivot.
Item {
    id: handles

    required property Hand hand
    required property real reach
    // Where the buttons must stay, around this item's origin.
    required property rect room

    readonly property real size: 38
    // The middle button stands above the chip, or below it if there is no room, and leans inwards at the sides.
    readonly property real side: -reach - size / 2 < room.top ? 1 : -1
    readonly property real spread: Math.min(0.9, (size + 14) / reach)
    readonly property real lean: {
        const slack = size / 2 + 4;
        const least = Math.asin(Math.max(-1, (room.left + slack) / reach)) + spread;
        const most = Math.asin(Math.min(1, (room.right - slack) / reach)) - spread;
        return Math.max(least, Math.min(most, 0));
    }

    component Handle: PushButton {
        property point centre

        x: Math.round(centre.x - width / 2)
        y: Math.round(centre.y - height / 2)
        radius: height / 2
        compact: true
        focusPolicy: Qt.NoFocus
    }

    function placeOnRing(step: int): point {
        const angle = lean + step * spread;
        return Qt.point(reach * Math.sin(angle), side * reach * Math.cos(angle));
    }

    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round(handles.reach)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.mutedText
        border.width: 2
        opacity: 0.32
    }
    Handle {
        objectName: "turnBack"
        centre: handles.placeOnRing(-1)
        implicitHeight: handles.size
        text: qsTr("Turn back")
        iconName: "turn-left"
        onClicked: handles.hand.turn(-1)
    }
    Handle {
        objectName: "flip"
        centre: handles.placeOnRing(0)
        implicitHeight: handles.size
        text: qsTr("Flip")
        iconName: "flip"
        onClicked: handles.hand.flip()
    }
    Handle {
        objectName: "turn"
        centre: handles.placeOnRing(1)
        implicitHeight: handles.size
        text: qsTr("Turn")
        iconName: "turn-right"
        onClicked: handles.hand.turn(1)
    }
}
