pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The scrolling list of packs.
ListView {
    id: list

    required property LevelListModel levelList
    readonly property int selected: levelList.pack

    signal chosen

    function choose(row: int): void {
        levelList.pack = Math.max(0, Math.min(count - 1, row));
        chosen();
    }

    clip: true
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    reuseItems: true
    model: levelList.packs
    topMargin: Theme.tinyGap
    leftMargin: Theme.tinyGap
    bottomMargin: Theme.tinyGap
    Accessible.role: Accessible.PageTabList
    Accessible.name: qsTr("Packs")
    T.ScrollBar.vertical: ThinScrollBar {}
    onSelectedChanged: afterLayout.restart()
    onCountChanged: afterLayout.restart()
    Keys.onPressed: event => {
        const pageful = Math.max(1, Math.floor(height / Theme.control));
        const keys = [Qt.Key_Up, Qt.Key_Down, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_End];
        const step = [-1, 1, -pageful, pageful, -count, count][keys.indexOf(event.key)];
        event.accepted = step !== undefined;
        if (event.accepted)
            choose(selected + step);
    }

    // The selected pack is scrolled into view once the list has its size.
    SingleShotTimer {
        id: afterLayout

        interval: 0
        onTriggered: list.positionViewAtIndex(list.selected, ListView.Contain)
    }
    WheelScroll {
        view: list
    }

    delegate: PackRow {
        width: list.width - Theme.largeGap
        levelList: list.levelList
        hasCursor: chosen && list.activeFocus
        onClicked: list.chosen()
    }
}
