pragma ComponentBehavior: Bound

import QtQuick
import Baibian.View

// A level's card, with its difficulty and the player's own solutions.
ChoiceCard {
    id: card

    required property LevelPathCell stop
    property bool showsTime: true

    readonly property string time: stop.bestTime || stop.bestAssistedTime
    readonly property string status: {
        if (!stop.solved)
            return stop.begun ? qsTr("Begun") : "";
        const result = stop.bestTime || qsTr("%1, assisted").arg(time);
        return stop.styleName === "" ? result : `${result}, ${stop.styleName}`;
    }

    function changePage(pages: int): void {
        pager.changePage(pages);
    }

    text: stop.name
    focusPolicy: Qt.NoFocus
    Accessible.description: `${stop.difficultyName} ${status}`
    badgeIcon: !stop.solved ? "" : stop.bestTime !== "" ? "star" : "check"
    badgeColor: stop.bestTime !== "" ? Theme.gold : Theme.good

    picture: SolutionPager {
        id: pager

        anchors.fill: parent
        puzzle: card.stop.puzzle
        solutions: card.stop.solutions
        arrowFocusPolicy: Qt.NoFocus
    }

    // The number sits on the card's corner, where it shows which way the path runs.
    Rectangle {
        parent: card
        width: Math.max(height, Math.ceil(number.implicitWidth) + Theme.mediumGap)
        height: Theme.statFont + 2
        radius: height / 2
        color: card.chosen ? Theme.accent : Theme.surface
        border.color: card.chosen ? Theme.accent : Theme.line

        Label {
            id: number

            anchors.centerIn: parent
            text: (card.stop.level + 1).toString()
            color: card.chosen ? Theme.accentText : Theme.text
            font.pixelSize: Theme.tinyFont
            font.weight: Font.DemiBold
        }
    }

    DotIndicator {
        anchors.verticalCenter: statusLabel.verticalCenter
        visible: filled > 0
        filled: card.stop.difficulty
        count: 4
    }
    Icon {
        anchors.right: statusLabel.left
        anchors.rightMargin: 2
        anchors.verticalCenter: statusLabel.verticalCenter
        width: Theme.noteFont
        height: width
        visible: name !== ""
        name: card.stop.styleIcon
        color: Theme.good
    }
    Label {
        id: statusLabel

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: !card.stop.solved ? card.status : card.showsTime ? card.time : ""
        color: card.stop.solved ? Theme.good : Theme.mutedText
        font.pixelSize: Theme.tinyFont
        font.weight: Font.Medium
    }

    Conditional {
        active: card.hasCursor

        ScreenReaderText {
            text: `${card.text} ${card.Accessible.description}`
        }
    }
}
