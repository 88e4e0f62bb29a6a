import QtQuick
import Baibian.Model
import Baibian.View

// The worksheet builder: the chosen levels, a preview of the pages, and the options.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property WorksheetController builder: game.worksheet
    readonly property bool hasPages: builder.levels.count > 0 && !builder.isSolving
    // In a narrow window the levels and the options share one column.
    readonly property bool narrow: width < 900
    property bool showsOptionsTab: false

    notices: game.notices
    title: qsTr("Worksheet")
    remark: hasPages && builder.pageCount > 0 ? qsTr("%n page(s)", "", builder.pageCount) : builder.levels.count > 0 ? qsTr("Preparing…") : ""
    backText: qsTr("Back")
    Component.onCompleted: levels.forceActiveFocus()

    buttons: [
        PushButton {
            objectName: "saveAnswers"
            visible: page.builder.settings.answers === WorksheetSettings.OwnFile
            enabled: page.hasPages
            text: qsTr("Save answers")
            iconName: "answer"
            compact: page.narrow
            onClicked: page.builder.saveAnswers()
        },
        PushButton {
            objectName: "savePdf"
            enabled: page.hasPages
            text: qsTr("Save PDF")
            onClicked: page.builder.savePdf()
        },
        PushButton {
            objectName: "print"
            enabled: page.hasPages
            text: qsTr("Print")
            iconName: "print"
            showsIconWithText: true
            primary: true
            onClicked: page.builder.print()
        }
    ]

    ChoiceRow {
        id: tabs

        objectName: "tab"
        width: levels.width
        visible: page.narrow
        names: [qsTr("Levels"), qsTr("Options")]
        current: page.showsOptionsTab ? 1 : 0
        onPicked: index => page.showsOptionsTab = index === 1
    }
    WorksheetLevelPanel {
        id: levels

        anchors.top: page.narrow ? tabs.bottom : parent.top
        anchors.bottom: parent.bottom
        anchors.topMargin: Theme.gap
        width: page.narrow ? 248 : 216
        visible: !page.narrow || !page.showsOptionsTab
        builder: page.builder
    }
    WorksheetPreview {
        anchors.fill: parent
        anchors.leftMargin: levels.width + Theme.largeGap
        anchors.rightMargin: page.narrow ? 0 : options.width - Theme.tinyGap
        anchors.topMargin: page.narrow ? 0 : Theme.gap
        builder: page.builder
    }
    WorksheetOptionPanel {
        id: options

        anchors.top: levels.top
        anchors.bottom: parent.bottom
        anchors.topMargin: -Theme.tinyGap
        x: page.narrow ? -Theme.tinyGap : parent.width - width + Theme.largeGap
        width: 248 + Theme.largeGap + Theme.tinyGap
        visible: !page.narrow || page.showsOptionsTab
        builder: page.builder
    }
}
