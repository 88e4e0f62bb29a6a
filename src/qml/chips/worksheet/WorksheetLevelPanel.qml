pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The levels on the worksheet, with buttons to add, move and remove them.
FocusScope {
    id: panel

    required property WorksheetController builder
    readonly property WorksheetLevelList levels: builder.levels
    property int wantedRow: 0
    readonly property int current: Math.min(wantedRow, levels.count - 1)

    function moveTo(row: int): void {
        levels.move(current, row);
        wantedRow = Math.max(0, Math.min(row, levels.count - 1));
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        PushButton {
            objectName: "chooseLevels"
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            focus: true
            text: qsTr("Choose levels")
            iconName: "levels"
            showsIconWithText: true
            primary: panel.levels.count === 0
            onClicked: panel.builder.showPicker()
        }
        FieldCaption {
            text: qsTr("Or add ten new ones")
        }
        ChoiceRow {
            objectName: "addGrade"
            columns: 3
            names: panel.levels.gradeNames
            current: -1
            onPicked: grade => panel.levels.addGenerated(grade, 10)
        }
        FieldCaption {
            visible: panel.levels.count > 0
            text: qsTr("%n level(s) on the sheet", "", panel.levels.count)
        }
        ReorderableLevelList {
            id: levelList

            Layout.fillWidth: true
            Layout.fillHeight: true
            activeFocusOnTab: count > 0 || activeFocus
            model: panel.levels
            current: panel.current
            onSelectRequested: row => panel.wantedRow = row
            onMoveRequested: row => panel.moveTo(row)
            onRemoveRequested: panel.levels.remove(current)

            delegate: LevelRow {
                required property string name
                required property var puzzle
                required property string origin

                objectName: "chosen" + (index + 1)
                height: Theme.control + Theme.mediumGap
                list: levelList
                text: `${index + 1}. ${name}`
                picture: puzzle
                note: origin
            }
        }
        RowLayout {
            Layout.fillHeight: false
            visible: panel.levels.count > 0
            spacing: Theme.tinyGap

            ToolIconButton {
                objectName: "moveUp"
                text: qsTr("Move up")
                iconName: "up"
                opacity: panel.current > 0 ? 1 : 0.45
                onClicked: panel.moveTo(panel.current - 1)
            }
            ToolIconButton {
                objectName: "moveDown"
                text: qsTr("Move down")
                iconName: "down"
                opacity: panel.current + 1 < panel.levels.count ? 1 : 0.45
                onClicked: panel.moveTo(panel.current + 1)
            }
            ToolIconButton {
                objectName: "removeLevel"
                text: qsTr("Take this level off the sheet")
                iconName: "minus"
                onClicked: panel.levels.remove(panel.current)
            }
            ToolIconButton {
                objectName: "clear"
                text: qsTr("Take all levels off the sheet")
                iconName: "delete"
                onClicked: panel.levels.clear()
            }
        }
    }
}
