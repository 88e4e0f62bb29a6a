import QtQuick
import QtQuick.Templates as T
import Baibian.View

// A vertically scrolling area that keeps the focused item in view.
Flickable {
    id: pane

    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real): void {
        wheel.scrollBy(distance);
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height
    T.ScrollBar.vertical: ThinScrollBar {}
    onFocusedChanged: {
        let item = focused;
        while (item && item !== contentItem)
            item = item.parent;
        if (!item)
            return;
        const top = focused.mapToItem(pane, 0, 0).y;
        scrollBy(Math.min(top - 8, Math.max(0, top + focused.height + 8 - height)));
    }

    WheelScroll {
        id: wheel

        view: pane
    }
}
