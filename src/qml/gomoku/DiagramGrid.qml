import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A scrolling grid of DiagramCards that reaches the window's right and bottom edges.
GridView {
    id: grid

    required property real edgeMargin
    readonly property real room: width - edgeMargin + Theme.smallGap

    signal chosen(row: int)

    anchors.fill: parent
    anchors.leftMargin: -Theme.smallGap
    anchors.rightMargin: -edgeMargin
    anchors.bottomMargin: -edgeMargin
    bottomMargin: edgeMargin
    cellWidth: Math.floor(room / Math.max(1, Math.floor(room / 164)))
    cellHeight: cellWidth + Theme.control - Theme.tinyGap
    clip: true
    focus: true
    activeFocusOnTab: true
    highlightMoveDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: ThinScrollBar {}
    Keys.onPressed: event => {
        event.accepted = currentIndex >= 0 && (event.key === Qt.Key_Space || event.key === Qt.Key_Return || event.key === Qt.Key_Enter);
        if (event.accepted)
            chosen(currentIndex);
    }

    WheelScroll {
        view: grid
    }
}
