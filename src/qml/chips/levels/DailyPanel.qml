pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The calendar of daily puzzles, with the player's streak.
ColumnLayout {
    id: panel

    required property DailyCalendarModel calendar

    spacing: Theme.gap
    Component.onCompleted: calendar.showToday()

    RowLayout {
        Layout.fillHeight: false
        Layout.margins: 3
        spacing: Theme.gap

        PushButton {
            objectName: "previousMonth"
            implicitHeight: Theme.smallControl
            text: qsTr("Previous month")
            iconName: "left"
            compact: true
            onClicked: panel.calendar.moveByMonths(-1)
        }
        PushButton {
            objectName: "nextMonth"
            implicitHeight: Theme.smallControl
            text: qsTr("Next month")
            iconName: "right"
            compact: true
            opacity: panel.calendar.hasNextMonth ? 1 : 0.45
            onClicked: panel.calendar.moveByMonths(1)
        }
        Label {
            Layout.fillWidth: true
            leftPadding: Theme.tinyGap
            text: panel.calendar.title
            elide: Text.ElideRight
            font.pixelSize: Theme.largeFont
            font.weight: Font.Bold
        }
        Icon {
            name: "flame"
            color: panel.calendar.streak > 0 ? Theme.gold : Theme.line
        }
        Label {
            objectName: "streak"
            text: panel.calendar.streak > 0 ? qsTr("%n day(s) in a row", "", panel.calendar.streak) : qsTr("Solve today’s to begin a streak")
            color: panel.calendar.streak > 0 ? Theme.text : Theme.mutedText
            font.weight: Font.DemiBold
        }
    }
    Item {
        id: month

        readonly property real dayWidth: Math.floor(width / 7)

        Layout.fillWidth: true
        Layout.fillHeight: true

        Row {
            id: weekdays

            Repeater {
                model: panel.calendar.weekdays

                Column {
                    id: weekday

                    required property int index
                    required property string modelData

                    width: month.dayWidth
                    spacing: 2
                    bottomPadding: Theme.tinyGap

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: weekday.modelData
                        color: Theme.mutedText
                        font.pixelSize: Theme.smallFont
                    }
                    DotIndicator {
                        anchors.horizontalCenter: parent.horizontalCenter
                        filled: panel.calendar.difficultyOn(weekday.index)
                        count: 4
                    }
                }
            }
        }
        Grid {
            anchors.top: weekdays.bottom
            columns: 7

            Repeater {
                id: days

                model: panel.calendar

                CalendarDay {
                    width: month.dayWidth
                    height: Math.min(width, Math.floor((month.height - weekdays.height) * 7 / Math.max(7, days.count)))
                    onClicked: panel.calendar.play(index)
                }
            }
        }
    }
}
