pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// A button for each chip of the chosen set, which leaves the chip out of the level or puts it back.
Grid {
    id: chipPalette

    required property ChipPaletteModel chips
    required property real buttonSize

    spacing: Theme.smallGap

    Repeater {
        model: chipPalette.visible ? chipPalette.chips : null

        PushButton {
            id: choice

            required property int index
            required property var art
            required property int extent
            required property color color
            required property bool used

            objectName: "chip" + index
            width: chipPalette.buttonSize
            implicitHeight: width
            Accessible.role: Accessible.CheckBox
            Accessible.name: qsTr("Chip %1").arg(index + 1)
            Accessible.checked: used
            onClicked: chipPalette.chips.toggle(index)

            ChipItem {
                anchors.fill: parent
                art: choice.art
                color: choice.used ? choice.color : Theme.mutedText
                ghost: !choice.used
                opacity: choice.used ? 1 : 0.5
                cellSize: (choice.width - 10) / choice.extent
            }
        }
    }
}
