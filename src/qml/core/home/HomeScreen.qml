pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The home screen: who is playing, Continue, and a large card for each game, for what the games add
// of their own, and for the player's progress.
FocusScope {
    id: home

    required property AppController app
    required property AppScreen appScreen
    readonly property real margin: Theme.marginFor(width, height)
    readonly property int rows: 2
    readonly property int columns: Math.ceil((gameCards.count + extraCardCount() + 1) / rows)
    readonly property real gap: margin / 2 + Theme.tinyGap
    readonly property real cardWidth: Math.floor((stage.width - (columns - 1) * gap) / columns)
    readonly property real cardHeight: Math.floor(Math.min((stage.height - (rows - 1) * gap) / rows, 1.2 * cardWidth))

    function extraCardCount(): int {
        let count = 0;
        for (const game of app.games)
            count += game.homeCardFile === "" ? 0 : 1;
        return count;
    }

    focus: true
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Home")
    Keys.onPressed: event => event.accepted = arrows.move(home.Window.activeFocusItem, event.key)

    ArrowFocus {
        id: arrows

        scope: home
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: home.margin
        spacing: home.gap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.mediumGap

            AvatarButton {
                objectName: "whoIsPlaying"
                size: Theme.control + Theme.largeGap
                avatar: home.app.players.current.avatar
                text: qsTr("Who is playing?")
                Accessible.role: Accessible.Button
                onClicked: home.app.command("players").trigger()
            }
            Label {
                objectName: "currentPlayer"
                Layout.fillWidth: true
                text: home.app.players.current.name
                elide: Text.ElideRight
                font.pixelSize: Theme.titleFont
                font.weight: Font.Bold
            }
            CommandButton {
                command: home.app.command("players")
                text: qsTr("Players")
                showsIconWithText: true
            }
            PushButton {
                objectName: "continue"
                text: qsTr("Continue")
                iconName: "play"
                showsIconWithText: true
                primary: true
                onClicked: home.app.showGame(home.app.current)
            }
        }
        NoticeArea {
            Layout.fillWidth: true
            visible: notices.text !== ""
            maxHeight: home.height / 4
            notices: home.app.notices
        }
        Item {
            id: stage

            Layout.fillWidth: true
            Layout.fillHeight: true

            Flow {
                width: stage.width
                spacing: home.gap

                Repeater {
                    id: gameCards

                    model: home.app.games

                    HomeCard {
                        id: card

                        required property Game modelData

                        objectName: modelData.id + "Card"
                        width: home.cardWidth
                        height: home.cardHeight
                        text: modelData.title
                        iconName: modelData.id
                        detail: modelData.heading === modelData.title ? modelData.caption : modelData.heading
                        chosen: modelData === home.app.current
                        focus: chosen
                        onClicked: home.app.showGame(modelData)

                        Loader {
                            anchors.fill: parent
                            visible: card.modelData.session.phase !== Session.Loading
                            Component.onCompleted: setSource(Qt.resolvedUrl(`../../${card.modelData.qmlFile("Preview")}`), {
                                "game": card.modelData
                            })
                        }
                    }
                }
                Repeater {
                    model: home.app.games

                    Loader {
                        required property Game modelData

                        width: home.cardWidth
                        height: home.cardHeight
                        visible: modelData.homeCardFile !== ""
                        Component.onCompleted: {
                            if (modelData.homeCardFile !== "")
                                setSource(Qt.resolvedUrl(`../../${modelData.homeCardFile}`), {
                                    "app": home.app,
                                    "game": modelData
                                });
                        }
                    }
                }
                // The last card takes up the rest of its row.
                ProgressCard {
                    width: (home.rows * home.columns - gameCards.count - home.extraCardCount()) * (home.cardWidth + home.gap) - home.gap
                    height: home.cardHeight
                    progress: home.app.progress
                    onClicked: home.app.command("progress").trigger()
                }
            }
        }
    }
}
