pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The screen on which the player chooses the part of a photo that the tiles show.
ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property PhotoCropper cropper: game.cropper
    readonly property TileModel tiles: game.tiles

    readonly property rect frame: Qt.rect(cropper.frame.x * photo.width, cropper.frame.y * photo.height, cropper.frame.width * photo.width, cropper.frame.height * photo.height)

    function nudge(right: int, down: int): void {
        cropper.moveTo(Qt.point(cropper.frame.x + 0.02 * right, cropper.frame.y + 0.02 * down));
    }

    function zoomBy(steps: real): void {
        cropper.zoom *= Math.pow(1.12, steps);
    }

    notices: game.notices
    title: qsTr("Crop")
    remark: qsTr("Drag the frame · the wheel zooms")
    Keys.onLeftPressed: nudge(-1, 0)
    Keys.onRightPressed: nudge(1, 0)
    Keys.onUpPressed: nudge(0, -1)
    Keys.onDownPressed: nudge(0, 1)
    Keys.onReturnPressed: cropper.accept()
    Keys.onEnterPressed: cropper.accept()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_R)
            cropper.turn(event.modifiers & Qt.ShiftModifier ? -1 : 1);
        else
            zoomBy([Qt.Key_Plus, Qt.Key_Equal].includes(event.key) ? 1 : event.key === Qt.Key_Minus ? -1 : 0);
    }

    Item {
        id: stage

        anchors.fill: parent
        anchors.topMargin: Theme.tinyGap
        anchors.bottomMargin: buttons.height + Theme.mediumGap
    }

    PictureItem {
        id: photo
        readonly property size pixels: screen.cropper.imageSize
        readonly property real fit: Math.min(stage.width / Math.max(1, pixels.width), stage.height / Math.max(1, pixels.height))

        objectName: "photo"
        anchors.centerIn: stage
        width: Math.round(pixels.width * fit)
        height: Math.round(pixels.height * fit)
        art: screen.cropper.image
        clip: true

        // This rectangle's wide border dims everything outside the frame.
        Rectangle {
            x: frameBox.x - border.width
            y: frameBox.y - border.width
            width: frameBox.width + 2 * border.width
            height: frameBox.height + 2 * border.width
            color: "transparent"
            border.color: "#a0101420"
            border.width: Math.max(photo.width, photo.height)
        }
        Rectangle {
            id: frameBox

            x: Math.round(screen.frame.x)
            y: Math.round(screen.frame.y)
            width: Math.round(screen.frame.width)
            height: Math.round(screen.frame.height)
            color: "transparent"
            border.color: "white"
            border.width: 2

            Repeater {
                model: screen.tiles.size.width + screen.tiles.size.height - 2

                Rectangle {
                    required property int index
                    readonly property int across: index + 2 - screen.tiles.size.width
                    readonly property bool upright: across <= 0

                    x: upright ? Math.round(frameBox.width * (index + 1) / screen.tiles.size.width) : 0
                    y: upright ? 0 : Math.round(frameBox.height * across / screen.tiles.size.height)
                    width: upright ? 1 : frameBox.width
                    height: upright ? frameBox.height : 1
                    color: "#90ffffff"
                }
            }
        }
        MouseArea {
            property point fromCorner

            anchors.fill: parent
            cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
            onPressed: mouse => fromCorner = Qt.point(mouse.x - screen.frame.x, mouse.y - screen.frame.y)
            onPositionChanged: mouse => screen.cropper.moveTo(Qt.point((mouse.x - fromCorner.x) / width, (mouse.y - fromCorner.y) / height))
            onWheel: wheel => screen.zoomBy(wheel.angleDelta.y / 120)
        }
    }

    RowLayout {
        id: buttons

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: -Theme.tinyGap
        spacing: Theme.gap

        PushButton {
            text: qsTr("Zoom out")
            iconName: "minus"
            compact: true
            opacity: screen.cropper.zoom > 1 ? 1 : 0.45
            onClicked: screen.zoomBy(-2)
        }
        PushButton {
            objectName: "zoomIn"
            text: qsTr("Zoom in")
            iconName: "plus"
            compact: true
            opacity: screen.cropper.zoom < screen.cropper.maxZoom ? 1 : 0.45
            onClicked: screen.zoomBy(2)
        }
        PushButton {
            objectName: "turnLeft"
            Layout.leftMargin: Theme.gap
            text: qsTr("Turn left")
            iconName: "turn-left"
            compact: true
            onClicked: screen.cropper.turn(-1)
        }
        PushButton {
            objectName: "turnRight"
            text: qsTr("Turn right")
            iconName: "turn-right"
            compact: true
            onClicked: screen.cropper.turn(1)
        }
        Item {
            Layout.fillWidth: true
        }

        PushButton {
            text: qsTr("Cancel")
            onClicked: screen.appScreen.dismiss()
        }
        PushButton {
            objectName: "usePhoto"
            text: qsTr("Use this picture")
            primary: true
            onClicked: screen.cropper.accept()
        }
    }
}
