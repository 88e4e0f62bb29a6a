pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property BoardChooser boardChooser: game.boardChooser

    title: qsTr("Picture and size")
    onDismissed: game.setupShown = false

    ScrollPane {
        id: shelf

        readonly property int columns: Math.max(3, Math.floor(width / 210))
        readonly property real cardWidth: Math.floor((width - 12) / columns)

        x: screen.margin - 6
        y: screen.headerBottom + 12
        width: options.x - x - 10
        height: screen.height - y
        contentHeight: cards.height + screen.margin

        Grid {
            id: cards

            columns: shelf.columns

            ChoiceCard {
                width: shelf.cardWidth
                height: width + 26
                text: qsTr("Your photo…")
                focusPolicy: Qt.TabFocus
                onClicked: screen.game.choosePhoto()

                Badge {
                    x: (parent.width - width) / 2
                    y: x
                    width: 64
                    color: Theme.window
                    icon: "plus"
                    iconColor: Theme.accent
                }
            }
            Repeater {
                model: screen.game.pictureList

                ChoiceCard {
                    id: card

                    required property string pictureId
                    required property string name
                    required property var thumbnail

                    objectName: pictureId
                    width: shelf.cardWidth
                    height: width + 26
                    text: name
                    chosen: pictureId === screen.game.tilePicture.pictureId
                    badgeIcon: chosen ? "check" : ""
                    focusPolicy: Qt.TabFocus
                    onClicked: screen.game.tilePicture.pictureId = pictureId
                    onDoubleClicked: screen.dismissed()
                    onYChanged: {
                        if (chosen)
                            shelf.contentY = Math.max(y + height - shelf.height, Math.min(shelf.contentY, y));
                    }

                    picture: PictureItem {
                        anchors.fill: parent
                        art: card.thumbnail
                        radius: 8
                    }
                }
            }
        }
    }

    Column {
        id: options

        x: screen.width - screen.margin - width
        y: screen.headerBottom + 18
        width: 232
        spacing: 8

        Row {
            spacing: 6

            Repeater {
                model: [3, 4, 5, 6]

                PushButton {
                    required property int modelData

                    objectName: "size" + modelData
                    width: (options.width - 18) / 4
                    implicitHeight: 36
                    text: modelData + "×" + modelData
                    chosen: screen.boardChooser.size.width === modelData && screen.boardChooser.size.height === modelData
                    onClicked: screen.boardChooser.size = Qt.size(modelData, modelData)
                }
            }
        }
        Stepper {
            objectName: "columns"
            width: options.width
            title: qsTr("Columns")
            value: screen.boardChooser.size.width
            least: screen.boardChooser.minSide
            most: screen.boardChooser.maxSide
            onStepped: value => screen.boardChooser.size = Qt.size(value, screen.boardChooser.size.height)
        }
        Stepper {
            objectName: "rows"
            width: options.width
            title: qsTr("Rows")
            value: screen.boardChooser.size.height
            least: screen.boardChooser.minSide
            most: screen.boardChooser.maxSide
            onStepped: value => screen.boardChooser.size = Qt.size(screen.boardChooser.size.width, value)
        }
        Label {
            width: options.width
            text: qsTr("Each size keeps its own game. Easy applies from the next shuffle.")
            color: Theme.mutedText
            wrapMode: Text.Wrap
            font.pixelSize: 13
        }
        Column {
            ToggleSwitch {
                objectName: "easy"
                height: 38
                text: qsTr("Easy shuffle")
                on: screen.boardChooser.easy
                onClicked: screen.boardChooser.easy = !on
            }
            ToggleSwitch {
                objectName: "hover"
                height: 38
                text: qsTr("Move on hover")
                on: screen.game.movesOnHover
                onClicked: screen.game.movesOnHover = !on
            }
        }
        PushButton {
            objectName: "done"
            focus: true
            width: options.width
            text: qsTr("Done")
            primary: true
            onClicked: screen.dismissed()
        }
        Row {
            spacing: 6
            visible: screen.game.tilePicture.isPhoto

            PushButton {
                width: (options.width - 6) / 2
                implicitHeight: 36
                text: qsTr("Crop")
                onClicked: screen.game.cropper.reopen()
            }
            PushButton {
                readonly property string pictureId: screen.game.tilePicture.pictureId
                property real armedAt

                objectName: "removePhoto"
                width: (options.width - 6) / 2
                implicitHeight: 36
                text: armed.running ? qsTr("Really?") : qsTr("Remove")
                tip: qsTr("Deletes Baibian’s copy of this photo")
                onClicked: {
                    // A double-click is not a second thought.
                    if (!armed.running) {
                        armedAt = Date.now();
                        armed.restart();
                    } else if (Date.now() - armedAt > 600) {
                        screen.game.tilePicture.removePhoto();
                    }
                }
                onPictureIdChanged: armed.stop()

                SingleShotTimer {
                    id: armed

                    interval: 4000
                }
            }
        }
    }
}
