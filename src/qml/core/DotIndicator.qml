pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// A row of dots, of which the first `filled` are solid and the others are rings.
Row {
    id: pips

    required property int filled
    required property int count
    property color color: Theme.mutedText
    property real size: 7

    spacing: Math.round(size / 3)

    Repeater {
        model: pips.count

        Rectangle {
            required property int index

            width: pips.size
            height: width
            radius: width / 2
            color: index < pips.filled ? pips.color : "transparent"
            border.color: pips.color
            opacity: index < pips.filled ? 1 : 0.55
        }
    }
}
