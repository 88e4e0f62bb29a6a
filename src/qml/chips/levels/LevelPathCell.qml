pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// One place in the grid of a LevelPathModel: a level's card, a world's header, or nothing.
LevelPathRoles {
    id: stop

    property bool chosen: false
    property bool hasCursor: false
    property bool showsTime: true

    signal clicked
    // This asks the level's card to show another of the player's solutions.
    signal pageChangeRequested(pages: int)

    LevelCellItem {
        id: picture

        anchors.fill: parent
        toPrevious: stop.toPrevious
        toNext: stop.toNext
        doneToPrevious: stop.doneToPrevious
        doneToNext: stop.doneToNext
        hasCard: stop.kind === LevelPathModel.LevelStop
        title: stop.name
        number: stop.level + 1
        chosen: stop.chosen
        hovered: card.hovered
        hasCursor: stop.hasCursor
        // Several solutions are shown by a SolutionPager instead.
        puzzle: stop.solutions.length > 1 ? false : stop.puzzle
        solution: stop.solutions[0] ?? false
    }
    T.AbstractButton {
        id: card

        // The number sticks out this far beyond the card, and can be clicked too.
        readonly property real overhang: Theme.smallGap

        objectName: "level" + stop.number
        anchors.fill: parent
        anchors.margins: picture.cardMargin - card.overhang
        visible: picture.hasCard
        text: stop.name
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        Accessible.role: Accessible.ListItem
        Accessible.name: stop.spokenName
        Accessible.description: stop.description
        Accessible.selected: stop.chosen
        onClicked: stop.clicked()

        DotIndicator {
            anchors.left: parent.left
            anchors.bottom: parent.bottom
            anchors.leftMargin: card.overhang + Theme.mediumGap + 1
            anchors.bottomMargin: card.overhang + Theme.largeGap - 1
            visible: filled > 0
            filled: stop.difficulty
            count: 4
        }
        // This outer Conditional saves making the three inner ones, which most cards do not need.
        Conditional {
            active: picture.hasCard && (stop.solved || stop.begun || stop.hasCursor || stop.solutions.length > 1)

            Item {
                id: extras

                anchors.fill: card
                anchors.margins: card.overhang

                Conditional {
                    active: stop.solutions.length > 1

                    SolutionPager {
                        id: pager

                        anchors.left: extras.left
                        anchors.right: extras.right
                        anchors.top: extras.top
                        anchors.margins: picture.pictureMargin
                        height: width
                        puzzle: stop.puzzle
                        solutions: stop.solutions
                        arrowFocusPolicy: Qt.NoFocus

                        Connections {
                            function onPageChangeRequested(pages: int): void {
                                pager.changePage(pages);
                            }

                            target: stop
                        }
                    }
                }
                Conditional {
                    active: stop.solved || stop.begun

                    LevelCardOverlay {
                        anchors.fill: extras
                        solved: stop.solved
                        solvedWithoutHelp: stop.bestTime !== ""
                        styleIcon: stop.styleIcon
                        note: !stop.solved ? stop.status : stop.showsTime ? stop.time : ""
                    }
                }
                Conditional {
                    active: stop.hasCursor

                    ScreenReaderText {
                        text: `${stop.spokenName} ${stop.description}`
                    }
                }
            }
        }
    }
    Conditional {
        active: stop.kind === LevelPathModel.WorldHeader

        WorldHeader {
            objectName: "world" + stop.world.number
            anchors.fill: stop
            anchors.margins: Theme.tinyGap + 1
            anchors.topMargin: Theme.mediumGap
            anchors.bottomMargin: Theme.mediumGap
            world: stop.world
            hasCursor: stop.hasCursor
            onClicked: stop.clicked()
        }
    }
}
