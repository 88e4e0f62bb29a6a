pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// A titled box beside the well that shows the held piece or the next pieces.
Rectangle {
    id: tray

    required property string title
    // Each piece is given as rows of letters, joined by '/'.
    required property var pieces
    required property bool patterned
    // The box has room for this many pieces.
    property int count: 1
    property bool hidden: false
    property bool dimmed: false
    readonly property int cell: Math.floor(width / 5.2)

    height: titleLabel.height + (2.8 * count + 0.3) * cell
    radius: Theme.largeRadius
    color: Theme.boardRim
    border.color: Theme.boardEdge
    Accessible.role: Accessible.Graphic
    Accessible.name: title
    Accessible.description: hidden ? "" : Array.from(pieces).map(cells => cells.match(/[A-Z]/)?.[0] ?? "").join(" ")

    Label {
        id: titleLabel

        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: Theme.gap + 2
        bottomPadding: Theme.gap / 2
        text: tray.title
        color: Theme.sidebarText
        font.pixelSize: Math.max(Theme.smallFont, Math.round(0.5 * tray.cell))
        font.weight: Font.Medium
    }
    Repeater {
        model: tray.hidden ? 0 : tray.count

        BlocksItem {
            required property int index
            readonly property var rows: cells.split("/")

            x: Math.round((tray.width - width) / 2)
            y: Math.round(titleLabel.height + 2.8 * tray.cell * (index + 0.5) - height / 2)
            width: rows[0].length * tray.cell
            height: rows.length * tray.cell
            opacity: tray.dimmed ? 0.35 : 1
            cells: tray.pieces[index] ?? ""
            patterned: tray.patterned
        }
    }
}
