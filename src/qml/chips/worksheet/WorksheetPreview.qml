pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The worksheet's pages, one below the other.
Rectangle {
    id: preview

    required property WorksheetController builder
    readonly property real aspect: builder.paperSize.height / builder.paperSize.width
    readonly property real pageWidth: Math.floor(Math.min(width - 2 * Theme.largeGap, (height - 2 * Theme.largeGap) / aspect))
    readonly property bool isEmpty: builder.levels.count === 0

    radius: Theme.largeRadius
    color: Theme.line

    ScrollPane {
        id: pane

        readonly property real pageHeightWithGap: Math.round(preview.pageWidth * preview.aspect) + Theme.largeGap
        readonly property int firstPage: Math.max(0, Math.floor(contentY / pageHeightWithGap))

        objectName: "preview"
        anchors.fill: parent
        anchors.margins: 2
        visible: !preview.isEmpty
        opacity: preview.builder.isSolving ? 0.5 : 1
        contentHeight: preview.builder.pageCount * pageHeightWithGap + Theme.largeGap
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Preview")
        Keys.onUpPressed: scrollBy(-60)
        Keys.onDownPressed: scrollBy(60)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
            if (event.accepted)
                scrollBy(event.key === Qt.Key_PageUp ? -pageHeightWithGap : pageHeightWithGap);
        }

        // A few items take turns to show the visible pages, so that a changed page count does not
        // lose the scroll position.
        Repeater {
            id: pages

            model: Math.ceil(pane.height / Math.max(100, pane.pageHeightWithGap)) + 1

            WorksheetPagePicture {
                required property int index

                page: index + pages.count * Math.max(0, Math.ceil((pane.firstPage - index) / pages.count))
                x: Math.round((pane.width - width) / 2)
                y: Theme.largeGap + page * pane.pageHeightWithGap
                width: preview.pageWidth
                height: pane.pageHeightWithGap - Theme.largeGap
                visible: page < preview.builder.pageCount
                worksheet: preview.builder.preview
            }
        }
    }
    FocusRing {
        innerRadius: preview.radius
        visible: pane.activeFocus
    }
    CardLabel {
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.sectionGap
        visible: preview.isEmpty || preview.builder.pageCount === 0
        text: preview.isEmpty ? qsTr("Choose some levels, and their pages appear here.") : qsTr("Loading…")
    }
}
