pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// A list of finished games, each with a button for its replay. Enter opens that too.
ListView {
    id: list

    required property ResultListModel results
    property bool allowsDeleting: false

    signal replayRequested(row: int)
    signal deleteRequested(row: int)

    objectName: "resultList"
    model: results
    clip: true
    spacing: Theme.tinyGap
    rightMargin: Theme.mediumGap
    activeFocusOnTab: count > 0 || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: Theme.easeMs
    reuseItems: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Finished games")
    T.ScrollBar.vertical: ThinScrollBar {}
    // A list that has been empty has no current row, even after it has been filled.
    onCountChanged: currentIndex = Math.max(Math.min(currentIndex, count - 1), count > 0 ? 0 : -1)
    Keys.onPressed: event => {
        const replays = event.key === Qt.Key_Return || event.key === Qt.Key_Enter || event.key === Qt.Key_Space;
        event.accepted = currentIndex >= 0 && currentIndex < count && (replays || (event.key === Qt.Key_Delete && allowsDeleting));
        if (event.accepted && replays)
            replayRequested(currentIndex);
        else if (event.accepted)
            deleteRequested(currentIndex);
    }

    WheelScroll {
        view: list
    }

    delegate: Rectangle {
        id: row

        required property int index
        required property int number
        required property string date
        required property string result
        required property string details
        required property bool isBest
        readonly property bool hasCursor: list.activeFocus && list.currentIndex === index

        component RowButton: PushButton {
            implicitHeight: Theme.smallControl
            focusPolicy: Qt.NoFocus
        }

        width: list.width - list.rightMargin
        height: Theme.control + Theme.gap
        radius: Theme.radius
        color: Theme.surface
        border.color: hasCursor ? Theme.text : Theme.line
        border.width: hasCursor ? 2 : 1

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.mediumGap
            anchors.rightMargin: Theme.gap
            spacing: Theme.gap

            Label {
                Layout.minimumWidth: 2 * Theme.noteFont
                text: row.number.toString()
                color: Theme.mutedText
                font.pixelSize: Theme.noteFont
            }
            Label {
                Layout.minimumWidth: 5.5 * Theme.largeFont
                text: row.result
                font.pixelSize: Theme.largeFont
                font.weight: Font.Bold
            }
            ColumnLayout {
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    text: row.details
                    elide: Text.ElideRight
                    font.pixelSize: Theme.noteFont
                }
                Note {
                    text: row.date
                }
            }
            Badge {
                visible: row.isBest
                color: Theme.gold
                icon: "star"
                iconColor: "white"
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Best")
            }
            RowButton {
                objectName: "replay" + row.index
                text: qsTr("Replay")
                iconName: "play"
                compact: list.width < 560
                onClicked: list.replayRequested(row.index)
            }
            RowButton {
                objectName: "delete" + row.index
                visible: list.allowsDeleting
                text: qsTr("Delete")
                iconName: "delete"
                compact: true
                onClicked: list.deleteRequested(row.index)
            }
        }
        ScreenReaderText {
            text: row.hasCursor ? `${row.number}. ${row.result} ${row.details} ${row.date}` : ""
        }
    }
}
