import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The side bar's slider for the volume.
T.Slider {
    id: slider

    required property SoundController sound

    objectName: "volume"
    implicitHeight: Theme.largeGap + Theme.tinyGap
    to: 100
    stepSize: 10
    snapMode: T.Slider.SnapAlways
    value: sound.volume
    opacity: sound.muted ? 0.4 : 1
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Volume")
    onMoved: sound.volume = value

    background: ProgressLine {
        y: (slider.height - height) / 2
        width: slider.width
        height: implicitHeight
        share: slider.position
        color: Theme.sidebarCurrent
        fillColor: Theme.sidebarText
    }
    handle: Rectangle {
        x: Math.round(slider.position * (slider.width - width))
        y: (slider.height - height) / 2
        width: Theme.mediumGap
        height: width
        radius: width / 2
        color: slider.visualFocus ? Theme.gold : Theme.sidebarText
    }
}
