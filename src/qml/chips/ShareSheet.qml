import QtQuick
import Baibian.Model
import Baibian.View

ModalSheet {
    id: sheet

    required property ExportController exporter

    title: qsTr("Share or print")
    widest: 600
    contentHeight: choices.height + 8
    onDismissed: exporter.close()

    Column {
        id: choices

        y: 4
        width: sheet.contentWidth
        spacing: 14
        enabled: !sheet.exporter.busy
        opacity: enabled ? 1 : 0

        Row {
            spacing: 8

            PushButton {
                objectName: "thisLevel"
                width: (choices.width - 8) / 2
                visible: sheet.exporter.levelName !== ""
                text: qsTr("Level: %1").arg(sheet.exporter.levelName)
                chosen: !sheet.exporter.wholePack
                onClicked: sheet.exporter.wholePack = false
            }
            PushButton {
                objectName: "wholePack"
                width: choices.width - x
                text: qsTr("Pack: %1").arg(sheet.exporter.packName)
                chosen: sheet.exporter.wholePack
                onClicked: sheet.exporter.wholePack = true
            }
        }
        Label {
            width: parent.width
            text: sheet.exporter.wholePack ? sheet.exporter.extent : qsTr("Only this level")
            color: Theme.mutedText
            font.pixelSize: 14
        }
        ShareRow {
            icon: "print"
            title: qsTr("Worksheet")
            text: qsTr("A PDF with the puzzles, chips to cut out, and answers.")
            buttonText: qsTr("Save…")
            buttonName: "saveWorksheet"
            primary: true
            onChosen: sheet.exporter.saveWorksheet()
        }
        Row {
            x: 48
            spacing: 8

            PushButton {
                implicitHeight: 32
                text: "A4"
                chosen: !sheet.exporter.letter
                onClicked: sheet.exporter.letter = false
            }
            PushButton {
                objectName: "letter"
                implicitHeight: 32
                text: "Letter"
                chosen: sheet.exporter.letter
                onClicked: sheet.exporter.letter = true
            }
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
            icon: "file"
            title: "map.txt"
            text: sheet.exporter.mapError || qsTr("Classic levels as lines of zeros and ones.")
            buttonText: qsTr("Save…")
            buttonName: "saveMap"
            possible: sheet.exporter.mapError === ""
            onChosen: sheet.exporter.saveMap()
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
    }
    Column {
        anchors.centerIn: choices
        spacing: 16
        visible: sheet.exporter.busy
        onVisibleChanged: cancel.focus = visible

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Saving… %1%").arg(Math.floor(100 * sheet.exporter.progress))
            font.pixelSize: 18
            font.weight: Font.DemiBold
        }
        Rectangle {
            width: 320
            height: 10
            radius: 5
            color: Theme.line
            Accessible.role: Accessible.ProgressBar
            Accessible.name: sheet.title

            Rectangle {
                width: Math.max(height, parent.width * sheet.exporter.progress)
                height: parent.height
                radius: parent.radius
                color: Theme.accent
            }
        }
        PushButton {
            id: cancel

            objectName: "cancel"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Cancel")
            onClicked: sheet.exporter.cancel()
        }
    }
}
