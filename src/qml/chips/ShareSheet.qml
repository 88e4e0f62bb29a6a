import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Share or print" sheet, for one level or its whole pack.
ModalSheet {
    id: sheet

    required property ChipsGame game
    readonly property ExportController exporter: game.exporter

    title: qsTr("Share or print")
    widest: 600
    contentHeight: choices.implicitHeight + 2 * Theme.tinyGap

    ColumnLayout {
        id: choices

        anchors.top: parent.top
        anchors.topMargin: Theme.tinyGap
        width: sheet.contentWidth
        spacing: Theme.largeGap - 2

        RowLayout {
            spacing: Theme.gap

            PushButton {
                objectName: "thisLevel"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                visible: sheet.exporter.levelName !== ""
                text: qsTr("Level: %1").arg(sheet.exporter.levelName)
                chosen: !sheet.exporter.wholePack
                onClicked: sheet.exporter.wholePack = false
            }
            PushButton {
                objectName: "wholePack"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: qsTr("Pack: %1").arg(sheet.exporter.packName)
                chosen: sheet.exporter.wholePack
                onClicked: sheet.exporter.wholePack = true
            }
        }
        Note {
            text: sheet.exporter.wholePack ? sheet.exporter.extent : qsTr("Only this level")
            font.pixelSize: Theme.noteFont
        }
        ShareRow {
            icon: "print"
            title: qsTr("Worksheet")
            text: qsTr("Pages to print, with chips to cut out and answers.")
            buttonText: qsTr("Prepare")
            buttonName: "makeWorksheet"
            primary: true
            onChosen: sheet.exporter.makeWorksheet()
        }
        ShareRow {
            visible: !sheet.exporter.wholePack && !sheet.game.player.hidesEditor
            icon: "plus"
            title: qsTr("Your packs")
            text: qsTr("Collect this level in a pack of your own.")
            buttonText: qsTr("Add…")
            buttonName: "addToOwnPack"
            onChosen: sheet.exporter.addToOwnPack()
        }
        ShareRow {
            icon: "share"
            title: qsTr("Pack file")
            text: qsTr("A .baibian file that opens in any Baibian.")
            buttonText: qsTr("Save…")
            buttonName: "savePack"
            onChosen: sheet.exporter.savePack()
        }
        ShareRow {
            icon: "copy"
            title: qsTr("Puzzle code")
            text: possible ? qsTr("One line to send. It plays without the pack.") : qsTr("A code holds one level.")
            buttonText: qsTr("Copy")
            buttonName: "copyCode"
            possible: !sheet.exporter.wholePack
            onChosen: sheet.exporter.copyCode()
        }
        ShareRow {
            visible: sheet.exporter.canSaveMap
            icon: "file"
            title: qsTr("Plain text")
            text: qsTr("Classic levels as lines of zeros and ones.")
            buttonText: qsTr("Save…")
            buttonName: "saveMap"
            onChosen: sheet.exporter.saveMap()
        }
    }
}
