pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The puzzles of Falling Blocks, in a row of cards for each chapter.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property int openIndex: game.openPuzzleIndex()

    notices: game.notices
    title: qsTr("Puzzles")

    ScrollPane {
        id: pane

        anchors.fill: parent
        anchors.rightMargin: -screen.margin
        anchors.bottomMargin: -screen.margin
        contentHeight: chapters.height + screen.margin

        Column {
            id: chapters

            width: pane.width - screen.margin
            spacing: Theme.mediumGap

            Repeater {
                model: screen.game.puzzleChapters()

                Column {
                    id: chapter

                    required property var modelData

                    RowLayout {
                        x: Theme.smallGap
                        width: chapters.width - x
                        spacing: Theme.mediumGap

                        SectionTitle {
                            Layout.alignment: Qt.AlignBaseline
                            text: chapter.modelData.title
                        }
                        Note {
                            Layout.alignment: Qt.AlignBaseline
                            text: chapter.modelData.lesson
                        }
                    }
                    Grid {
                        id: cards

                        columns: chapters.width < 880 ? 4 : 8
                        Repeater {
                            model: chapter.modelData.puzzles

                            ChoiceCard {
                                id: card

                                required property var modelData

                                objectName: "puzzle" + (modelData.index + 1)
                                width: Math.floor(chapters.width / cards.columns)
                                height: width + Theme.largeFont + Theme.gap
                                focus: modelData.index === Math.max(0, screen.openIndex)
                                text: (modelData.index + 1).toString()
                                centresTitle: true
                                chosen: modelData.index === screen.openIndex
                                badgeIcon: modelData.hasStar ? "star" : modelData.isSolved ? "check" : ""
                                badgeColor: modelData.hasStar ? Theme.gold : Theme.good
                                Accessible.description: modelData.isSolved ? qsTr("Solved. %1").arg(modelData.goal) : modelData.goal
                                onClicked: screen.game.choosePuzzle(modelData.index)

                                picture: WellThumbnail {
                                    anchors.fill: parent
                                    cells: card.modelData.picture
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
