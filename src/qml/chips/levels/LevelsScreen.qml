pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The Levels screen: the list of packs, and beside it the selected pack's levels.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property LevelBrowser browser: game.browser
    readonly property LevelListModel levelList: browser.list
    readonly property string packId: levelList.packId
    readonly property bool narrow: width < 1040

    notices: game.notices
    title: qsTr("Levels")
    remark: levelList.progress
    Component.onCompleted: (path.visible ? path : packList).focus = true

    buttons: [
        PushButton {
            objectName: "removePack"
            visible: page.levelList.canRemovePack && !page.game.player.hidesFiles
            text: page.levelList.isOwnPack ? qsTr("Delete pack") : qsTr("Remove from list")
            iconName: "delete"
            compact: page.narrow
            tip: page.levelList.isOwnPack ? "" : qsTr("The file and your progress stay")
            onClicked: page.levelList.removePack()
        },
        CommandButton {
            command: page.game.command("edit")
            visible: command.visible && (page.levelList.isOwnPack || page.levelList.count > 0)
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("share")
            visible: command.visible && page.levelList.count > 0
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("results")
            visible: command.visible && page.game.results.hasSeveralPlayers && page.levelList.count > 0
            compact: page.narrow
        },
        CommandButton {
            command: page.game.command("worksheet")
        },
        CommandButton {
            command: page.game.command("makeYourOwn")
        }
    ]

    PackList {
        id: packList

        objectName: "packList"
        anchors.left: parent.left
        anchors.top: parent.top
        anchors.bottom: freeTable.top
        anchors.leftMargin: -Theme.tinyGap
        anchors.bottomMargin: Theme.gap
        width: page.narrow ? 176 : 216
        levelList: page.levelList
        onChosen: path.showOpenLevel()
    }
    CommandButton {
        id: freeTable

        anchors.bottom: parent.bottom
        width: packList.width - Theme.largeGap
        implicitHeight: Theme.mediumControl
        command: page.game.command("freeTable")
        showsIconWithText: true
    }

    // Daily, Dice and Endless have a panel for making a new level, above the levels made earlier.
    Item {
        id: panel

        readonly property real diceHeight: page.levelList.count > 0 ? Math.max(240, 0.58 * parent.height) : Math.min(760, parent.height)

        // The grades stand in two rows while there are no earlier levels to show below them.
        readonly property int gradeRows: page.levelList.count > 0 ? 1 : 2
        readonly property real gradeTextHeight: page.narrow ? 104 : 86
        readonly property real gradeWidth: Math.floor(Math.min(width / Math.ceil(5 / gradeRows), parent.height / gradeRows - gradeTextHeight))

        anchors.left: packList.right
        anchors.right: parent.right
        anchors.leftMargin: Theme.tinyGap
        height: page.packId === "daily" ? parent.height : page.packId === "dice" ? diceHeight : page.packId === "endless" ? gradeRows * (gradeWidth + gradeTextHeight) : 0

        Conditional {
            active: page.packId === "dice"

            DicePanel {
                anchors.fill: panel
                dice: page.browser.dice
                raceCommand: page.game.command("race")
            }
        }
        Conditional {
            active: page.packId === "endless"

            EndlessPanel {
                columns: Math.ceil(5 / panel.gradeRows)
                cardWidth: panel.gradeWidth
                textHeight: panel.gradeTextHeight
                grades: page.browser.endless
            }
        }
        Conditional {
            active: page.packId === "daily"

            DailyPanel {
                anchors.fill: panel
                calendar: page.browser.calendar
            }
        }
    }
    Label {
        id: caption

        anchors.left: panel.left
        anchors.top: panel.bottom
        padding: Theme.gap + 3
        bottomPadding: 0
        visible: path.visible
        text: {
            if (page.levelList.count > 0)
                return panel.height > 0 ? qsTr("Played before") : "";
            return page.levelList.isOwnPack ? qsTr("Nothing to play yet. A level appears here once it is solvable.") : "";
        }
        color: Theme.mutedText
        font.weight: Font.Medium
    }

    // The path reaches the window's edges, where its scroll bar belongs.
    LevelPath {
        id: path

        anchors.left: panel.left
        anchors.right: parent.right
        anchors.top: caption.text === "" ? panel.bottom : caption.bottom
        anchors.bottom: parent.bottom
        anchors.rightMargin: -page.margin
        anchors.bottomMargin: -page.margin
        rightMargin: page.margin - Theme.gap
        bottomMargin: page.margin - Theme.gap
        visible: page.packId !== "daily"
        showsTimes: page.game.player.showsClock
        browser: page.browser
    }
}
