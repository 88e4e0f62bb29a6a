import QtQuick
import Baibian.View

// A few rows of blocks on the floor of a small well, for a card.
Rectangle {
    id: picture

    // The rows of letters are joined by '/', the top one first.
    required property string cells
    property bool patterned: false
    readonly property int rows: cells.split("/").length
    readonly property int cell: Math.max(2, Math.floor(Math.min((width - Theme.gap) / 10, (height - Theme.gap) / rows)))

    radius: Theme.smallRadius
    color: Theme.boardRim

    BlocksItem {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Math.min(Theme.gap, Math.floor((picture.width - width) / 2))
        width: 10 * picture.cell
        height: picture.rows * picture.cell
        cells: picture.cells
        patterned: picture.patterned
    }
}
