pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A card for each grade of Endless, which makes a new level of that grade.
Grid {
    id: panel

    required property EndlessGradesModel grades
    required property real cardWidth
    required property real textHeight

    Component.onCompleted: grades.load()

    Repeater {
        model: panel.grades

        ChoiceCard {
            id: card

            required property int index
            required property string name
            required property string about
            required property int difficulty
            required property var example
            required property int solvedCount

            objectName: "grade" + index
            width: panel.cardWidth
            height: width + panel.textHeight
            text: name
            focusPolicy: Qt.TabFocus
            Accessible.description: about
            badgeIcon: difficulty === 0 ? "hint" : ""
            onClicked: panel.grades.play(index)

            picture: BoardPicture {
                anchors.fill: parent
                puzzle: card.example
            }

            ColumnLayout {
                anchors.fill: parent
                anchors.topMargin: card.width - Theme.mediumGap + Theme.tinyGap
                spacing: Theme.tinyGap

                Note {
                    Layout.fillHeight: true
                    text: card.about
                    font.pixelSize: Theme.tinyFont
                }
                DotIndicator {
                    opacity: filled > 0 ? 1 : 0
                    filled: card.difficulty
                    count: 4
                }
                Note {
                    text: qsTr("%n solved", "", card.solvedCount)
                    color: card.solvedCount > 0 ? Theme.good : Theme.mutedText
                    font.pixelSize: Theme.tinyFont
                }
            }
        }
    }
}
