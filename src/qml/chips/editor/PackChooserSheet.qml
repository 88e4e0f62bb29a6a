pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// Asks into which of the self-made packs a level should be copied or moved.
ModalSheet {
    id: sheet

    required property ChipsGame game
    readonly property PackChooser chooser: game.editor.packChooser

    title: qsTr("Add to one of your packs")
    widest: 560
    contentHeight: rows.implicitHeight + 2 * Theme.tinyGap

    Column {
        id: rows

        width: sheet.contentWidth
        spacing: Theme.gap

        Note {
            width: rows.width
            text: qsTr("Level: %1").arg(sheet.chooser.levelName)
            font.pixelSize: Theme.noteFont
        }
        Repeater {
            model: sheet.chooser.packNames

            RowLayout {
                id: row

                required property int index
                required property string modelData

                width: rows.width
                spacing: Theme.gap

                Badge {
                    size: Theme.smallControl
                    icon: row.index + 1 < sheet.chooser.packNames.length ? "levels" : "plus"
                    color: Theme.hover
                    iconColor: Theme.accent
                }
                Label {
                    Layout.fillWidth: true
                    text: row.modelData
                    elide: Text.ElideRight
                    maximumLineCount: 1
                    font.weight: Font.DemiBold
                }
                PushButton {
                    objectName: "copyTo" + row.index
                    implicitHeight: Theme.mediumControl
                    text: sheet.chooser.canMove ? qsTr("Copy here") : qsTr("Add")
                    Accessible.description: row.modelData
                    onClicked: sheet.chooser.copyTo(row.index)
                }
                PushButton {
                    objectName: "moveTo" + row.index
                    implicitHeight: Theme.mediumControl
                    visible: sheet.chooser.canMove
                    text: qsTr("Move here")
                    Accessible.description: row.modelData
                    onClicked: sheet.chooser.moveTo(row.index)
                }
            }
        }
    }
}
