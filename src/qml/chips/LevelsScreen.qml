pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property LevelListModel levelList: game.levelList
    readonly property bool narrow: width < 1040
    // Counted once for all the tabs.
    readonly property var packProgress: Array.from(levelList.packProgress)
    property bool keysInUse: false

    function showOpenLevel(): void {
        grid.currentIndex = Math.max(0, levelList.openLevel);
        grid.positionViewAtIndex(grid.currentIndex, GridView.Center);
    }

    title: qsTr("Levels")
    remark: levelList.progress
    onDismissed: levelList.shown = false
    Component.onCompleted: showOpenLevel()

    buttons: [
        PushButton {
            id: remover

            // The player's own work has no file to open again, so that takes a second click.
            property bool asks: false

            objectName: "removePack"
            visible: page.levelList.canRemovePack
            text: asks ? qsTr("Delete it for good?") : page.levelList.isOwnPack ? qsTr("Delete pack") : qsTr("Remove from list")
            iconName: "delete"
            compact: page.narrow && !asks
            chosen: asks
            tip: page.levelList.isOwnPack ? "" : qsTr("The file and your progress stay")
            onClicked: {
                asks = page.levelList.isOwnPack && !asks;
                if (!asks)
                    page.levelList.removePack();
            }
            onDoubleClicked: asks = page.levelList.isOwnPack
        },
        PushButton {
            objectName: "editPack"
            visible: page.levelList.isOwnPack || page.levelList.count > 0
            text: page.levelList.isOwnPack ? qsTr("Edit") : qsTr("Edit a copy")
            iconName: "edit"
            compact: page.narrow
            onClicked: page.game.edit()
        },
        PushButton {
            objectName: "share"
            visible: page.levelList.count > 0
            text: qsTr("Share or print")
            iconName: "print"
            compact: page.narrow
            onClicked: page.game.share()
        },
        PushButton {
            objectName: "makeYourOwn"
            text: qsTr("Make your own")
            primary: true
            onClicked: page.game.editor.beginPack()
        }
    ]

    Flow {
        id: packs

        x: page.margin
        y: page.headerBottom + 14
        width: page.width - 2 * x
        spacing: 8

        Repeater {
            model: page.levelList.packNames

            PackTab {
                required property int index
                required property string modelData

                objectName: "pack" + index
                text: modelData
                progress: page.packProgress[index] ?? ""
                chosen: index === page.levelList.pack
                onClicked: {
                    remover.asks = false;
                    page.levelList.pack = index;
                    page.showOpenLevel();
                }
            }
        }
    }
    Row {
        id: offers

        x: page.margin
        y: packs.y + packs.height + (visible ? 16 : 0)
        height: visible ? 44 : 0
        spacing: 8
        visible: page.levelList.about !== ""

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
        Label {
            width: page.width - 2 * page.margin - x
            height: 44
            leftPadding: 8
            text: page.levelList.about
            color: Theme.mutedText
            verticalAlignment: Text.AlignVCenter
            wrapMode: Text.Wrap
            font.pixelSize: 14
        }
    }
    GridView {
        id: grid

        readonly property real usableWidth: width - page.margin + 6
        readonly property int columns: Math.max(1, Math.floor(usableWidth / 136))

        anchors.top: offers.bottom
        anchors.topMargin: 12
        anchors.bottom: parent.bottom
        x: page.margin - 6
        width: page.width - x
        rightMargin: page.margin - 6
        bottomMargin: page.margin - 6
        cellWidth: Math.floor(usableWidth / columns)
        cellHeight: cellWidth + 42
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
            x: 6
            y: 12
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
