pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The Modes screen, with a card for each mode.
ScreenFrame {
    id: screen

    required property FallingGame game

    notices: game.notices
    title: qsTr("Modes")

    buttons: [
        CommandButton {
            command: screen.game.command("results")
        },
        CommandButton {
            command: screen.game.command("keys")
        }
    ]

    Grid {
        id: grid

        readonly property real cardWidth: Math.floor(Math.min(360, (parent.width - 3 * spacing) / 4))

        anchors.horizontalCenter: parent.horizontalCenter
        columns: 4
        spacing: screen.width < 900 ? Theme.gap : Theme.largeGap

        Repeater {
            model: screen.game.modeCards()

            T.AbstractButton {
                id: card

                required property var modelData
                readonly property bool chosen: modelData.name === screen.game.modeChooser.mode

                objectName: modelData.name
                width: grid.cardWidth
                height: Math.floor(Math.min((grid.parent.height - grid.spacing) / 2, 0.6 * width + 7 * Theme.noteFont + Theme.largeGap))
                focus: chosen
                hoverEnabled: true
                text: modelData.title
                Accessible.role: Accessible.ListItem
                Accessible.name: text
                Accessible.description: modelData.goal
                Accessible.selected: chosen
                Keys.onReturnPressed: clicked()
                Keys.onEnterPressed: clicked()
                onClicked: screen.game.chooseMode(modelData.name)

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.largeRadius
                    color: card.hovered ? Theme.hover : Theme.surface
                    border.color: card.chosen ? Theme.accent : Theme.line
                    border.width: card.chosen ? 2 : 1

                    FocusRing {
                        innerRadius: Theme.largeRadius
                        visible: card.visualFocus || (card.activeFocus && Theme.showsFocus)
                    }
                }
                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap + 2
                    spacing: Theme.tinyGap

                    WellThumbnail {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.bottomMargin: Theme.tinyGap
                        cells: card.modelData.picture
                        patterned: screen.game.handlingSettings.patterned
                    }
                    RowLayout {
                        Layout.fillHeight: false

                        Label {
                            Layout.fillWidth: true
                            text: card.text
                            font.pixelSize: card.width < 200 ? Theme.bodyFont : Theme.largeFont
                            font.weight: Font.Bold
                        }
                        Label {
                            text: card.modelData.best
                            color: Theme.good
                            font.pixelSize: Theme.smallFont
                            font.weight: Font.Medium
                        }
                    }
                    Note {
                        Layout.preferredHeight: (card.width < 200 ? 3.8 : 2.6) * Theme.smallFont
                        text: card.modelData.goal
                    }
                }
            }
        }
    }
}
