pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The packs and their levels, which are ticked to put them on the worksheet.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property WorksheetController builder: game.worksheet

    notices: game.notices
    title: qsTr("Choose levels")
    remark: qsTr("%n level(s) on the sheet", "", builder.levels.count)
    backText: qsTr("Back")

    buttons: [
        PushButton {
            objectName: "tickAll"
            enabled: grid.count > 0
            text: qsTr("Tick all")
            onClicked: page.builder.picker.tickAll()
        },
        DoneButton {
            appScreen: page.appScreen
            focus: false
        }
    ]

    PackList {
        id: packList

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.bottom: parent.bottom
        anchors.leftMargin: -Theme.tinyGap
        anchors.bottomMargin: -page.margin
        width: page.width < 1040 ? 176 : 216
        levelList: page.game.browser.list
    }
    GridView {
        id: grid

        readonly property real room: width - page.margin + Theme.gap

        anchors.fill: parent
        anchors.leftMargin: packList.width
        anchors.rightMargin: -page.margin
        anchors.bottomMargin: -page.margin
        bottomMargin: page.margin
        cellWidth: Math.floor(room / Math.max(1, Math.floor(room / 124)))
        cellHeight: cellWidth + Theme.control - Theme.tinyGap
        clip: true
        focus: true
        activeFocusOnTab: true
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        model: page.builder.picker
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Levels")
        T.ScrollBar.vertical: ThinScrollBar {}
        Keys.onSpacePressed: page.builder.picker.toggle(currentIndex)
        Keys.onReturnPressed: page.builder.picker.toggle(currentIndex)

        WheelScroll {
            view: grid
        }

        delegate: ChoiceCard {
            id: card

            required property int index
            required property string name
            required property var puzzle
            required property int difficulty
            required property bool ticked

            objectName: "tick" + (index + 1)
            width: grid.cellWidth
            height: grid.cellHeight
            text: name
            chosen: ticked
            badgeIcon: ticked ? "check" : ""
            hasCursor: GridView.isCurrentItem && grid.activeFocus && Theme.showsFocus
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.CheckBox
            Accessible.checked: ticked
            onClicked: page.builder.picker.toggle(index)

            picture: BoardPicture {
                anchors.fill: parent
                puzzle: card.puzzle
            }

            // This is the empty tick box, which the badge covers once the level is ticked.
            Rectangle {
                anchors.right: parent.right
                anchors.top: parent.top
                anchors.margins: -Theme.smallGap
                width: Theme.statFont
                height: width
                radius: width / 2
                visible: !card.ticked
                color: Theme.surface
                border.color: Theme.mutedText
            }
            DotIndicator {
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.tinyGap
                visible: filled > 0
                filled: card.difficulty
                count: 4
            }
            Label {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                text: (card.index + 1).toString()
                color: Theme.mutedText
                font.pixelSize: Theme.tinyFont
            }
        }
    }
    Note {
        anchors.left: grid.left
        anchors.right: parent.right
        padding: Theme.mediumGap
        visible: grid.count === 0
        text: qsTr("This pack has no levels yet.")
        font.pixelSize: Theme.bodyFont
    }
}
