import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A list of LevelRows that are selected, moved and removed with the mouse or the keyboard. Whoever
// handles the signals changes the model and `current`.
ListView {
    id: list

    required property int current
    readonly property real rowWidth: width - (contentHeight > height ? Theme.mediumGap : 0)

    signal selectRequested(row: int)
    signal moveRequested(row: int)
    signal removeRequested

    function select(row: int): void {
        forceActiveFocus();
        selectRequested(row);
    }

    // Moves the selected row to the one that lies at this height in the content.
    function dragTo(y: real): void {
        const row = indexAt(1, y);
        if (row >= 0 && row !== current)
            moveRequested(row);
    }

    spacing: Theme.smallGap
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    // A drag moves a row, so only the wheel and the scroll bar scroll.
    interactive: false
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Levels")
    T.ScrollBar.vertical: ThinScrollBar {}
    onCurrentChanged: positionViewAtIndex(current, ListView.Contain)
    Component.onCompleted: positionViewAtIndex(current, ListView.Contain)
    Keys.onDeletePressed: removeRequested()
    Keys.onPressed: event => {
        const keys = [Qt.Key_Up, Qt.Key_Down, Qt.Key_Home, Qt.Key_End];
        const row = [current - 1, current + 1, 0, count - 1][keys.indexOf(event.key)];
        event.accepted = row !== undefined;
        if (!event.accepted || row < 0 || row >= count)
            return;
        if (event.modifiers & Qt.ShiftModifier)
            moveRequested(row);
        else
            selectRequested(row);
    }

    WheelScroll {
        view: list
    }
}
