pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The "Who is playing?" screen, with a card for each player and one for adding a player.
ScreenFrame {
    id: screen

    required property AppController app
    readonly property int cardCount: cards.count + 1
    // A family gets large cards, and a class small ones.
    readonly property real leastCardWidth: cardCount <= 4 ? 190 : cardCount <= 10 ? 150 : 116
    readonly property int columns: Math.max(1, Math.floor(pane.width / leastCardWidth))
    readonly property real cardWidth: Math.floor(Math.min(pane.width / Math.min(columns, cardCount), 1.25 * leastCardWidth))
    readonly property real cardHeight: cardWidth + Theme.sectionGap

    notices: app.notices
    title: qsTr("Who is playing?")

    buttons: [
        CommandButton {
            command: screen.app.command("undoPlayerChange")
            compact: true
        },
        CommandButton {
            command: screen.app.command("importPlayers")
            compact: screen.width < 760
        },
        CommandButton {
            command: screen.app.command("exportEverything")
            compact: screen.width < 760
        }
    ]

    ScrollPane {
        id: pane

        anchors.fill: parent
        contentHeight: grid.height

        Grid {
            id: grid

            anchors.horizontalCenter: parent.horizontalCenter
            topPadding: Math.max(0, Math.round(0.4 * (pane.height - Math.ceil(screen.cardCount / columns) * screen.cardHeight)))
            columns: screen.columns

            Repeater {
                id: cards

                model: screen.app.players.all

                ChoiceCard {
                    id: card

                    required property Player modelData
                    required property int index

                    objectName: "player" + index
                    width: screen.cardWidth
                    height: screen.cardHeight
                    text: modelData.name
                    centresTitle: true
                    chosen: modelData === screen.app.players.current
                    focus: chosen
                    focusPolicy: Qt.TabFocus
                    onClicked: screen.app.playerManager.choose(modelData)

                    picture: Avatar {
                        anchors.centerIn: parent
                        avatar: card.modelData.avatar
                        size: Math.round(0.86 * (screen.cardWidth - 2 * Theme.largeGap))
                    }

                    PushButton {
                        objectName: "editPlayer" + card.index
                        anchors.right: parent.right
                        anchors.top: parent.top
                        anchors.margins: -Theme.smallGap
                        implicitHeight: Theme.tinyControl + 2
                        radius: height / 2
                        compact: true
                        iconName: "edit"
                        text: qsTr("Change %1").arg(card.text)
                        onClicked: screen.app.playerEditor.edit(card.modelData)
                    }
                }
            }
            ChoiceCard {
                objectName: "newPlayer"
                width: screen.cardWidth
                height: screen.cardHeight
                text: qsTr("New player")
                centresTitle: true
                focusPolicy: Qt.TabFocus
                onClicked: screen.app.playerEditor.editNew()

                picture: Badge {
                    anchors.centerIn: parent
                    size: 2 * Math.round(0.2 * screen.cardWidth)
                    color: Theme.accent
                    icon: "plus"
                }
            }
        }
    }
}
