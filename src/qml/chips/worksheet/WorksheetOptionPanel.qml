import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The options of the worksheet.
ScrollPane {
    id: pane

    required property WorksheetController builder
    readonly property WorksheetSettings settings: builder.settings
    readonly property var perPageChoices: [0, 1, 2, 4, 6]

    contentHeight: column.implicitHeight + 2 * Theme.tinyGap

    ColumnLayout {
        id: column

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.margins: Theme.tinyGap
        width: pane.width - Theme.largeGap - Theme.tinyGap
        spacing: Theme.smallGap

        TextBox {
            objectName: "title"
            Layout.fillWidth: true
            maximumLength: 200
            value: pane.settings.title
            placeholderText: qsTr("Title: %1").arg(pane.builder.defaultTitle)
            onTextEdited: pane.settings.title = text
        }
        FieldCaption {
            text: qsTr("Puzzles on a page")
        }
        ChoiceRow {
            objectName: "perPage"
            names: [qsTr("Auto"), "1", "2", "4", "6"]
            current: pane.perPageChoices.indexOf(pane.settings.perPage)
            onPicked: index => pane.settings.perPage = pane.perPageChoices[index]
        }
        Note {
            visible: pane.builder.cellSize > 0 && pane.builder.cellSize < 9
            text: qsTr("Cells are only %1 mm wide, which is hard to cut out.").arg(pane.builder.cellSize.toLocaleString(Qt.locale(), "f", 1))
            color: Theme.warning
        }
        FieldCaption {
            text: qsTr("Answers")
        }
        ChoiceRow {
            objectName: "answers"
            names: [qsTr("At the end"), qsTr("Left out"), qsTr("Own file")]
            current: pane.settings.answers
            onPicked: index => pane.settings.answers = index
        }
        FieldCaption {
            visible: pane.builder.levels.hasTangram
            text: qsTr("Tangram figures")
        }
        ChoiceRow {
            objectName: "taskCards"
            visible: pane.builder.levels.hasTangram
            names: [qsTr("Full size"), qsTr("Task cards")]
            current: pane.settings.hasTaskCards ? 1 : 0
            onPicked: index => pane.settings.hasTaskCards = index === 1
        }
        FieldCaption {
            text: qsTr("Paper and ink")
        }
        ChoiceRow {
            objectName: "paper"
            names: ["A4", "Letter"]
            current: pane.settings.isLetter ? 1 : 0
            onPicked: index => pane.settings.isLetter = index === 1
        }
        ChoiceRow {
            objectName: "ink"
            names: [qsTr("Black and white"), qsTr("Colour")]
            current: pane.settings.isColored ? 1 : 0
            onPicked: index => pane.settings.isColored = index === 1
        }
        ToggleSwitch {
            objectName: "nameLine"
            Layout.topMargin: Theme.gap
            implicitHeight: Theme.tinyControl
            text: qsTr("Name, class and date")
            on: pane.settings.hasNameLine
            onClicked: pane.settings.hasNameLine = !on
        }
        ToggleSwitch {
            objectName: "showInstructions"
            implicitHeight: Theme.tinyControl
            text: qsTr("Instructions")
            on: pane.settings.hasInstructions
            onClicked: pane.settings.hasInstructions = !on
        }
        Stepper {
            objectName: "sheets"
            Layout.topMargin: Theme.gap
            title: qsTr("Different sheets")
            valueWidth: Theme.tinyControl
            value: pane.settings.sheetCount
            least: 1
            most: pane.settings.maxSheets
            onStepped: value => pane.settings.sheetCount = value
        }
        Note {
            text: qsTr("Neighbours get other puzzles of the same difficulty.")
        }
    }
}
