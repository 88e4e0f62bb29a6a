pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.View

// Equally wide buttons of which one is selected. Whoever handles `picked` changes the selection.
Item {
    id: choices

    required property var names
    required property int current
    property int columns: names.length

    signal picked(index: int)

    Layout.fillWidth: true
    implicitHeight: grid.implicitHeight

    Grid {
        id: grid

        columns: choices.columns
        spacing: Theme.tinyGap

        Repeater {
            model: choices.names.length

            PushButton {
                required property int index

                objectName: choices.objectName + index
                width: (choices.width + grid.spacing) / choices.columns - grid.spacing
                implicitHeight: Theme.smallControl
                textSize: width < 100 ? Theme.tinyFont : Theme.noteFont
                text: choices.names[index] ?? ""
                chosen: index === choices.current
                onClicked: choices.picked(index)
            }
        }
    }
}
