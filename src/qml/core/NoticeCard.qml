pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A notice with its details and its buttons. The text scrolls if it does not fit in `room`.
Rectangle {
    id: card

    required property Notices notices
    required property size room
    // In a narrow column, the text goes under the buttons instead of beside them.
    readonly property bool narrow: room.width < 300
    readonly property real padding: Theme.tinyGap / 2
    readonly property real buttonsWidth: 2 * Theme.tinyControl + 4 * Theme.gap + (button.visible ? button.implicitWidth + Theme.gap : 0)

    component NoticeLine: Label {
        topPadding: Theme.smallGap - 1
        bottomPadding: Theme.smallGap
        wrapMode: Text.Wrap
        font.pixelSize: Theme.noteFont
        font.weight: Font.Medium
    }

    objectName: "noticeCard"
    width: Math.min(room.width, lines.count > 1 ? 720 : Math.ceil(metrics.advanceWidth) + buttonsWidth + Theme.gap)
    height: grid.implicitHeight + 2 * padding
    radius: Theme.tinyControl / 2 + padding
    color: notices.isWarning ? Theme.warningSurface : Theme.surface
    border.color: notices.isWarning ? Theme.warningSurface : Theme.line
    Accessible.role: Accessible.AlertMessage
    Accessible.name: notices.text
    Component.onDestruction: notices.hovered = false

    HoverHandler {
        onHoveredChanged: card.notices.hovered = hovered
    }

    TextMetrics {
        id: metrics

        text: card.notices.text
        font.pixelSize: Theme.noteFont
        font.weight: Font.Medium
    }

    GridLayout {
        id: grid

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: card.padding
        columnSpacing: Theme.gap
        rowSpacing: 0

        Badge {
            Layout.alignment: Qt.AlignTop
            Layout.margins: Theme.tinyGap
            Layout.rightMargin: 0
            size: Theme.tinyControl - 2 * Theme.tinyGap
            color: card.notices.isWarning ? Theme.warning : Theme.accent
            icon: card.notices.isWarning ? "alert" : "next"
        }

        ListView {
            id: lines

            readonly property real lineHeight: Math.ceil(metrics.height) + Theme.smallGap
            readonly property real maxHeight: card.room.height - 2 * card.padding - (card.narrow ? Theme.tinyControl : 0)
            readonly property int detailLines: Math.max(0, Math.min(count - 1, 4, Math.floor((maxHeight - summarySize.height) / lineHeight)))

            Layout.row: card.narrow ? 1 : 0
            Layout.column: card.narrow ? 0 : 1
            Layout.columnSpan: card.narrow ? 3 : 1
            Layout.fillWidth: true
            Layout.leftMargin: card.narrow ? Theme.gap : 0
            Layout.preferredHeight: Math.min(maxHeight, summarySize.height + detailLines * lineHeight)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: [card.notices.text, ...Array.from(card.notices.details)]
            activeFocusOnTab: contentHeight > height + 1 || activeFocus
            keyNavigationEnabled: false
            Accessible.role: Accessible.List
            Accessible.name: card.notices.text
            T.ScrollBar.vertical: ThinScrollBar {
                minimumSize: 0.3
            }
            Keys.onUpPressed: wheel.scrollBy(-48)
            Keys.onDownPressed: wheel.scrollBy(48)

            delegate: NoticeLine {
                required property int index
                required property string modelData

                objectName: index === 0 ? "notice" : ""
                width: lines.width - (index === 0 ? Theme.tinyGap : Theme.largeGap)
                topPadding: index === 0 ? summarySize.topPadding : 0
                text: modelData
                font.weight: index === 0 ? Font.Medium : Font.Normal
            }

            // This hidden copy of the first line gives the list its height before it has any rows.
            NoticeLine {
                id: summarySize

                width: lines.width - Theme.tinyGap
                visible: false
                text: card.notices.text
            }

            WheelScroll {
                id: wheel

                view: lines
            }
        }

        RowLayout {
            Layout.row: 0
            Layout.column: 2
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignTop | Qt.AlignRight
            spacing: Theme.tinyGap

            PushButton {
                id: button

                objectName: "noticeButton"
                implicitHeight: Theme.tinyControl
                radius: height / 2
                textSize: Theme.noteFont
                visible: text !== ""
                text: card.notices.buttonText
                onClicked: card.notices.pressButton()
            }

            PushButton {
                objectName: "dismiss"
                implicitHeight: Theme.tinyControl
                radius: height / 2
                text: qsTr("Dismiss")
                tip: qsTr("Dismiss (Esc)")
                iconName: "close"
                compact: true
                onClicked: card.notices.dismiss()
            }
        }
    }

    FocusRing {
        innerRadius: card.radius
        visible: lines.activeFocus
    }

    ScreenReaderText {
        text: card.notices.text
    }
}
