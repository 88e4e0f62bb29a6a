pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Picture and size" screen: the pictures on the left, and the size and options on the right.
ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property BoardChooser boardChooser: game.boardChooser

    notices: game.notices
    title: qsTr("Picture and size")

    buttons: [
        CommandButton {
            command: screen.game.command("lessons")
        },
        CommandButton {
            command: screen.game.command("keys")
        },
        DoneButton {
            appScreen: screen.appScreen
        }
    ]

    ScrollPane {
        id: pictures

        readonly property int columns: Math.max(3, Math.floor(width / 210))
        readonly property real cardWidth: Math.floor((width - Theme.mediumGap) / columns)

        anchors.fill: parent
        anchors.leftMargin: -Theme.smallGap
        anchors.rightMargin: options.width + Theme.gap + 2
        anchors.bottomMargin: -screen.margin
        contentHeight: cards.height + screen.margin

        Grid {
            id: cards

            columns: pictures.columns

            ChoiceCard {
                width: pictures.cardWidth
                height: width + Theme.noteFont + Theme.mediumGap
                visible: !screen.game.player.hidesFiles
                text: qsTr("Your photo…")
                focusPolicy: Qt.TabFocus
                onClicked: screen.game.choosePhoto()

                picture: Badge {
                    anchors.centerIn: parent
                    size: 64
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
                    width: pictures.cardWidth
                    height: width + Theme.noteFont + Theme.mediumGap
                    text: name
                    chosen: pictureId === screen.game.tilePicture.pictureId
                    badgeIcon: chosen ? "check" : ""
                    focusPolicy: Qt.TabFocus
                    onClicked: screen.game.tilePicture.pictureId = pictureId
                    onDoubleClicked: screen.appScreen.dismiss()
                    onYChanged: {
                        if (chosen)
                            pictures.contentY = Math.max(0, y + height - pictures.height);
                    }

                    picture: PictureItem {
                        anchors.fill: parent
                        art: card.thumbnail
                        radius: Theme.smallRadius
                    }
                }
            }
        }
    }

    ColumnLayout {
        id: options

        anchors.right: parent.right
        anchors.top: parent.top
        anchors.topMargin: Theme.smallGap
        width: 232
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.smallGap

            Repeater {
                model: [3, 4, 5, 6]

                PushButton {
                    required property int modelData

                    objectName: "size" + modelData
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    implicitHeight: Theme.smallControl
                    text: modelData + "×" + modelData
                    chosen: screen.boardChooser.size.width === modelData && screen.boardChooser.size.height === modelData
                    onClicked: screen.boardChooser.size = Qt.size(modelData, modelData)
                }
            }
        }
        Stepper {
            objectName: "columns"
            title: qsTr("Columns")
            value: screen.boardChooser.size.width
            least: screen.boardChooser.minSide
            most: screen.boardChooser.maxSide
            onStepped: value => screen.boardChooser.size = Qt.size(value, screen.boardChooser.size.height)
        }
        Stepper {
            objectName: "rows"
            title: qsTr("Rows")
            value: screen.boardChooser.size.height
            least: screen.boardChooser.minSide
            most: screen.boardChooser.maxSide
            onStepped: value => screen.boardChooser.size = Qt.size(screen.boardChooser.size.width, value)
        }
        Note {
            text: qsTr("Each size keeps its own game. Easy applies from the next shuffle.")
        }

        Column {
            CommandSwitch {
                height: Theme.smallControl + 2
                command: screen.game.command("easy")
            }

            CommandSwitch {
                height: Theme.smallControl + 2
                command: screen.game.command("hover")
            }
        }
        RowLayout {
            spacing: Theme.smallGap
            visible: screen.game.tilePicture.isPhoto

            PushButton {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: Theme.smallControl
                text: qsTr("Crop")
                onClicked: screen.game.cropper.reopen()
            }
            PushButton {
                objectName: "removePhoto"
                visible: !screen.game.player.hidesFiles
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: Theme.smallControl
                text: qsTr("Remove")
                tip: qsTr("Deletes Baibian’s copy of this photo")
                onClicked: screen.game.tilePicture.removePhoto()
            }
        }
    }
}
