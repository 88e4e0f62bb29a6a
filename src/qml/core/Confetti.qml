pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// One burst of confetti from the middle of this item.
Item {
    id: burst

    readonly property list<color> colors: [Theme.gold, Theme.alarm, Theme.accent, Theme.fixedCell]
    property real progress

    signal finished

    NumberAnimation on progress {
        from: 0
        to: 1
        duration: 1700
        onFinished: burst.finished()
    }

    Repeater {
        model: 72

        Rectangle {
            required property int index
            readonly property real heading: 2 * Math.PI * Math.random()
            readonly property real speed: 0.25 + 0.3 * Math.random()
            readonly property real spin: 900 * (Math.random() - 0.5)
            readonly property real flown: speed * (1 - Math.pow(1 - burst.progress, 4))

            x: burst.width * (0.5 + 0.8 * flown * Math.cos(heading))
            y: burst.height * (0.42 + 0.8 * flown * Math.sin(heading) + 0.3 * burst.progress * burst.progress)
            width: 7 + index % 3 * 3
            height: 7
            antialiasing: true
            color: burst.colors[index % burst.colors.length]
            rotation: spin * burst.progress
            opacity: Math.min(1, 3 * (1 - burst.progress))
        }
    }
}
