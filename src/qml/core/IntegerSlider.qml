import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.View

// A slider for whole numbers. Whoever handles `moved` changes the value.
T.Slider {
    id: slider

    // A slider whose middle is neutral turns this off.
    property bool fillsTrack: true

    Layout.fillWidth: true
    implicitHeight: Theme.tinyControl
    stepSize: 1
    snapMode: T.Slider.SnapAlways

    background: ProgressLine {
        y: (slider.height - height) / 2
        width: slider.width
        height: Theme.smallGap
        share: slider.fillsTrack ? slider.position : 0
        fillColor: Theme.accent
    }
    handle: Rectangle {
        x: Math.round(slider.position * (slider.width - width))
        y: (slider.height - height) / 2
        width: Theme.largeGap + 2
        height: width
        radius: width / 2
        color: Theme.surface
        border.color: Theme.accent
        border.width: 2

        FocusRing {
            innerRadius: parent.width / 2
            visible: slider.visualFocus
        }
    }
}
