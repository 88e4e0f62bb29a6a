pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A table of all players against the levels of a pack.
ScreenFrame {
    id: page

    required property ChipsGame game
    readonly property ClassResultsModel results: game.results
    readonly property real nameWidth: 184
    readonly property real cellWidth: 84
    readonly property real cellHeight: Theme.control
    readonly property real headHeight: 100

    notices: game.notices
    title: qsTr("Results")
    remark: results.packName
    backText: qsTr("Back")

    buttons: PushButton {
        objectName: "saveCsv"
        enabled: page.results.levelCount > 0
        text: qsTr("Save for a spreadsheet")
        primary: true
        onClicked: page.results.saveCsv()
    }

    // The headers are views of the same model that show only its first row or its first column.
    TableView {
        anchors.left: table.left
        anchors.right: table.right
        height: page.headHeight
        clip: true
        model: page.results
        syncView: table
        syncDirection: Qt.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        rowHeightProvider: row => row === 0 ? page.headHeight : 0

        delegate: Item {
            id: head

            required property int column
            required property string levelName
            required property var puzzle

            BoardPicture {
                anchors.fill: parent
                anchors.margins: Theme.tinyGap
                anchors.bottomMargin: Theme.mediumControl
                puzzle: head.puzzle
            }
            Label {
                anchors.fill: parent
                anchors.margins: Theme.tinyGap
                text: `${head.column + 1}. ${head.levelName}`
                elide: Text.ElideRight
                maximumLineCount: 2
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignBottom
                font.pixelSize: Theme.tinyFont
                Accessible.role: Accessible.ColumnHeader
            }
        }
    }
    TableView {
        anchors.top: table.top
        anchors.bottom: table.bottom
        width: page.nameWidth
        clip: true
        model: page.results
        syncView: table
        syncDirection: Qt.Vertical
        boundsBehavior: Flickable.StopAtBounds
        columnWidthProvider: column => column === 0 ? page.nameWidth : 0

        delegate: RowLayout {
            id: side

            required property string player
            required property string avatar
            required property int solvedCount

            spacing: Theme.gap

            Avatar {
                avatar: side.avatar
                size: Theme.smallControl
            }
            Label {
                Layout.fillWidth: true
                text: side.player
                elide: Text.ElideRight
                maximumLineCount: 1
                font.weight: Font.DemiBold
                Accessible.role: Accessible.RowHeader
            }
            Label {
                rightPadding: Theme.gap
                text: `${side.solvedCount}/${page.results.levelCount}`
                color: Theme.mutedText
                font.pixelSize: Theme.smallFont
            }
        }
    }
    TableView {
        id: table

        objectName: "resultTable"
        anchors.fill: parent
        anchors.leftMargin: page.nameWidth
        anchors.topMargin: page.headHeight
        anchors.bottomMargin: legend.height + Theme.gap
        clip: true
        focus: true
        activeFocusOnTab: true
        model: page.results
        boundsBehavior: Flickable.StopAtBounds
        columnWidthProvider: () => page.cellWidth
        rowHeightProvider: () => page.cellHeight
        Accessible.role: Accessible.Table
        Accessible.name: page.title
        T.ScrollBar.vertical: ThinScrollBar {
            id: verticalBar
        }
        T.ScrollBar.horizontal: ThinScrollBar {
            id: horizontalBar
        }
        Keys.onUpPressed: verticalBar.decrease()
        Keys.onDownPressed: verticalBar.increase()
        Keys.onLeftPressed: horizontalBar.decrease()
        Keys.onRightPressed: horizontalBar.increase()

        delegate: ClassResultCell {}
    }
    Note {
        id: legend

        anchors.bottom: parent.bottom
        width: parent.width
        text: qsTr("A cell shows the best time. A light bulb means that it was won with help, and Show answer alone wins nothing. Players › Import adds pupils from other computers.")
    }
}
