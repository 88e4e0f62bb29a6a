import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Share or print" sheet, which shows a progress bar while a file is being written.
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
        enabled: !sheet.exporter.busy
        opacity: enabled ? 1 : 0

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
            text: qsTr("A PDF with the puzzles, chips to cut out, and answers.")
            buttonText: qsTr("Save…")
            buttonName: "saveWorksheet"
            primary: true
            onChosen: sheet.exporter.saveWorksheet()
        }
        Row {
            Layout.leftMargin: Theme.smallControl + Theme.mediumGap
            spacing: Theme.gap

            PushButton {
                implicitHeight: Theme.tinyControl + Theme.tinyGap
                text: "A4"
                chosen: !sheet.exporter.letter
                onClicked: sheet.exporter.letter = false
            }
            PushButton {
                objectName: "letter"
                implicitHeight: Theme.tinyControl + Theme.tinyGap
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
        spacing: Theme.largeGap
        visible: sheet.exporter.busy
        onVisibleChanged: cancel.focus = visible

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Saving… %1%").arg(Math.floor(100 * sheet.exporter.progress))
            font.pixelSize: Theme.largeFont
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
