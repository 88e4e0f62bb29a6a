pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The lessons of Sliding, with a card for each.
ScreenFrame {
    id: screen

    required property SlidingGame game

    notices: game.notices
    title: qsTr("Lessons")
    remark: qsTr("Follow the hand.")

    buttons: CommandButton {
        command: screen.game.command("leaveLessons")
    }

    Grid {
        id: grid

        anchors.horizontalCenter: parent.horizontalCenter
        columns: 4

        Repeater {
            model: screen.game.lessonCards()

            ChoiceCard {
                id: card

                required property var modelData
                required property int index

                objectName: "lesson" + (index + 1)
                width: Math.floor(Math.min(300, grid.parent.width / 4, grid.parent.height / 2 - Theme.tinyControl - Theme.gap))
                height: width + Theme.tinyControl + Theme.tinyGap
                focus: modelData.isOpen || (index === 0 && !screen.game.boardChooser.isInLesson)
                text: `${index + 1}. ${modelData.title}`
                chosen: modelData.isOpen
                badgeIcon: modelData.isDone ? "star" : ""
                badgeColor: Theme.gold
                Accessible.description: modelData.isDone ? qsTr("Done") : ""
                onClicked: screen.game.chooseLesson(index)

                picture: Rectangle {
                    id: rim

                    anchors.fill: parent
                    radius: Theme.smallRadius
                    color: Theme.boardRim

                    Grid {
                        anchors.centerIn: parent
                        columns: card.modelData.columns
                        spacing: 2

                        Repeater {
                            model: card.modelData.tiles

                            PictureItem {
                                required property int modelData

                                width: Math.floor((rim.width - Theme.largeGap) / Math.max(3, card.modelData.columns)) - 2
                                height: width
                                opacity: modelData === 0 ? 0 : 1
                                art: card.modelData.art
                                tile: Math.max(1, modelData)
                            }
                        }
                    }
                }
            }
        }
    }
}
