pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The selected pack's levels, as cards along a winding path.
GridView {
    id: grid

    required property LevelBrowser browser
    readonly property real usableWidth: width - rightMargin
    readonly property int columns: Math.max(1, Math.floor(usableWidth / (usableWidth < 700 ? 128 : usableWidth < 1300 ? 148 : 184)))
    property bool keysInUse: false
    property bool showsTimes: true
    // The rows of cards are made one after another when the screen opens, so that no frame is long.
    property int rowsMade: 1
    property bool hasAllRows: false

    function showOpenLevel(): void {
        browser.path.columns = columns;
        currentIndex = browser.path.startingRow();
        positionViewAtIndex(currentIndex, GridView.Center);
    }

    cellWidth: Math.max(1, Math.floor(usableWidth / columns))
    cellHeight: cellWidth + 3 * Theme.noteFont
    displayMarginEnd: hasAllRows ? 0 : Math.min(0, (rowsMade - 1) * cellHeight + 1 - height)
    clip: true
    cacheBuffer: 0
    // The cells are opaque pictures, which would leave seams if they lay between pixels.
    pixelAligned: true
    activeFocusOnTab: count > 0 || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: Theme.easeMs
    // The cards are not made until the grid has its size, so that they are made only once.
    model: null
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Levels")
    T.ScrollBar.vertical: ThinScrollBar {}
    onColumnsChanged: afterLayout.restart()
    Component.onCompleted: afterLayout.restart()
    Keys.onPressed: event => {
        const pageful = columns * Math.max(1, Math.floor(height / cellHeight));
        const pages = Number(event.key === Qt.Key_Right) - Number(event.key === Qt.Key_Left);
        keysInUse = true;
        cancelFlick();
        wheel.stop();
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key)) {
            browser.path.choose(currentIndex);
        } else if (pages !== 0 && (event.modifiers & Qt.ShiftModifier)) {
            event.accepted = true;
            (currentItem as LevelPathCell)?.pageChangeRequested(pages);
        } else {
            const keys = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_End];
            const rows = [-1, 1, -columns, columns, -pageful, pageful, -count, count][keys.indexOf(event.key)];
            event.accepted = rows !== undefined;
            if (event.accepted && count > 0)
                currentIndex = browser.path.rowAfterMoving(currentIndex, rows);
        }
    }

    SingleShotTimer {
        id: afterLayout

        interval: 0
        onTriggered: {
            grid.browser.path.columns = grid.columns;
            grid.model = grid.browser.path;
            grid.showOpenLevel();
            nextRow.restart();
        }
    }
    SingleShotTimer {
        id: nextRow

        interval: 12
        onTriggered: {
            grid.rowsMade++;
            grid.hasAllRows = grid.displayMarginEnd === 0;
            if (!grid.hasAllRows)
                restart();
        }
    }
    WheelScroll {
        id: wheel

        view: grid
    }

    delegate: LevelPathCell {
        width: grid.cellWidth
        height: grid.cellHeight
        chosen: level === grid.browser.list.openLevel
        hasCursor: (grid.keysInUse || Theme.showsFocus) && grid.activeFocus && index === grid.currentIndex
        showsTime: grid.showsTimes
        onClicked: grid.browser.path.choose(index)
    }
}
