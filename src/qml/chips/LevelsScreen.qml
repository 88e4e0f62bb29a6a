pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The Levels screen: a tab for each pack, and a card for each of its levels.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property LevelListModel levelList: game.levelList
    readonly property bool narrow: width < 1040
    readonly property bool hasManyPacks: levelList.packs.isLong
    property bool keysInUse: false

    function showOpenLevel(): void {
        grid.currentIndex = Math.max(0, levelList.openLevel);
        grid.positionViewAtIndex(grid.currentIndex, GridView.Center);
    }

    notices: game.notices
    title: qsTr("Levels")
    remark: levelList.progress
    Component.onCompleted: afterLayout.restart()

    buttons: [
        PushButton {
            objectName: "removePack"
            visible: page.levelList.canRemovePack
            text: page.levelList.isOwnPack ? qsTr("Delete pack") : qsTr("Remove from list")
            iconName: "delete"
            compact: page.narrow
            tip: page.levelList.isOwnPack ? "" : qsTr("The file and your progress stay")
            onClicked: page.levelList.removePack()
        },
        CommandButton {
            command: page.game.command("edit")
            visible: page.levelList.isOwnPack || page.levelList.count > 0
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("share")
            visible: page.levelList.count > 0
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("makeYourOwn")
            primary: true
        }
    ]

    // The open level is scrolled into view once the grid has its size.
    SingleShotTimer {
        id: afterLayout

        interval: 0
        onTriggered: page.showOpenLevel()
    }
    PackList {
        id: packList

        objectName: "packList"
        anchors.top: parent.top
        anchors.bottom: parent.bottom
        anchors.bottomMargin: -page.margin
        width: page.narrow ? 190 : 240
        visible: page.hasManyPacks
        levelList: page.levelList
        onChosen: page.showOpenLevel()
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: page.hasManyPacks ? packList.width + Theme.gap : 0
        anchors.topMargin: Theme.tinyGap / 2
        spacing: Theme.mediumGap

        Flow {
            Layout.fillWidth: true
            spacing: Theme.gap
            visible: !page.hasManyPacks

            Repeater {
                model: page.hasManyPacks ? null : page.levelList.packs

                PackTab {
                    levelList: page.levelList
                    onClicked: page.showOpenLevel()
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.topMargin: Theme.tinyGap
            spacing: Theme.gap
            visible: page.levelList.about !== ""

            Row {
                spacing: Theme.gap

                Repeater {
                    model: page.levelList.offers

                    PushButton {
                        required property int index
                        required property string modelData

                        objectName: "offer" + index
                        text: modelData
                        chosen: true
                        onClicked: page.levelList.takeOffer(index)
                    }
                }
            }
            Note {
                leftPadding: Theme.gap
                text: page.levelList.about
                font.pixelSize: Theme.noteFont
            }
        }
        GridView {
            id: grid

            readonly property real usableWidth: width - rightMargin
            readonly property int columns: Math.max(1, Math.floor(usableWidth / 136))

            // The grid reaches the window's edges, where its scroll bar belongs.
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: -Theme.smallGap
            Layout.rightMargin: -page.margin
            Layout.bottomMargin: -page.margin
            rightMargin: page.margin - Theme.smallGap
            bottomMargin: page.margin - Theme.smallGap
            cellWidth: Math.max(1, Math.floor(usableWidth / columns))
            cellHeight: cellWidth + 3 * Theme.noteFont
            clip: true
            focus: true
            activeFocusOnTab: count > 0 || activeFocus
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: Theme.easeMs
            model: page.levelList
            Accessible.role: Accessible.List
            Accessible.name: page.title
            T.ScrollBar.vertical: ThinScrollBar {}
            Keys.onPressed: event => {
                const pageful = columns * Math.max(1, Math.floor(height / cellHeight));
                page.keysInUse = true;
                cancelFlick();
                wheel.stop();
                if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
                    page.levelList.choose(currentIndex);
                else if (event.key === Qt.Key_PageDown || event.key === Qt.Key_End)
                    currentIndex = Math.min(count - 1, event.key === Qt.Key_End ? count : currentIndex + pageful);
                else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_Home)
                    currentIndex = Math.max(0, event.key === Qt.Key_Home ? 0 : currentIndex - pageful);
            }

            WheelScroll {
                id: wheel

                view: grid
            }
            Label {
                parent: grid
                padding: Theme.smallGap
                visible: page.levelList.isOwnPack && grid.count === 0
                text: qsTr("Nothing to play yet. A level appears here once it is solvable.")
                color: Theme.mutedText
            }

            delegate: LevelCard {
                objectName: "level" + (index + 1)
                width: grid.cellWidth
                height: grid.cellHeight
                chosen: index === page.levelList.openLevel
                hasCursor: (page.keysInUse || Theme.showsFocus) && grid.activeFocus && index === grid.currentIndex
                onClicked: page.levelList.choose(index)
            }
        }
    }
}
