pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The screen on which a player is added or changed.
ScreenFrame {
    id: screen

    required property AppController app
    readonly property PlayerEditor editor: app.playerEditor
    readonly property bool isNew: editor.player === null
    readonly property real columnWidth: Math.floor(Math.min(440, (width - 2 * margin - 2 * Theme.sectionGap) / 2))

    component Heading: Label {
        color: Theme.mutedText
        font.pixelSize: Theme.noteFont
        font.weight: Font.Medium
    }

    notices: app.notices
    title: isNew ? qsTr("New player") : qsTr("Change player")
    backText: qsTr("Back")

    buttons: PushButton {
        objectName: "done"
        text: screen.isNew ? qsTr("Play") : qsTr("Done")
        iconName: screen.isNew ? "play" : "check"
        showsIconWithText: true
        primary: true
        enabled: screen.editor.nameError === ""
        onClicked: screen.editor.finish()
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: Math.max(0, Math.min(2 * Theme.sectionGap, (parent.height - 440) / 2))
        spacing: 2 * Theme.sectionGap

        ColumnLayout {
            width: screen.columnWidth
            spacing: Theme.gap

            Heading {
                text: qsTr("Name")
            }
            TextBox {
                objectName: "playerName"
                Layout.fillWidth: true
                implicitHeight: Theme.control
                focus: true
                value: screen.editor.name
                placeholderText: qsTr("Type a name")
                maximumLength: 200
                onTextEdited: screen.editor.name = text
                onAccepted: screen.editor.finish()
                Component.onCompleted: {
                    showValue();
                    selectAll();
                }
            }
            Note {
                objectName: "nameError"
                Layout.preferredHeight: Theme.largeFont
                text: screen.editor.nameError
                color: Theme.warning
            }
            Heading {
                text: qsTr("Picture")
            }
            Grid {
                columns: 4
                spacing: Theme.gap

                Repeater {
                    model: screen.editor.avatars

                    AvatarButton {
                        required property string modelData

                        objectName: modelData
                        size: Math.floor((screen.columnWidth - 3 * Theme.gap) / 4)
                        avatar: modelData
                        text: screen.editor.titleOfAvatar(modelData)
                        chosen: screen.editor.avatar === modelData
                        onClicked: screen.editor.avatar = modelData
                    }
                }
            }
        }
        Column {
            width: screen.columnWidth
            spacing: Theme.gap

            Heading {
                text: screen.isNew ? qsTr("Where to begin") : qsTr("For grown-ups")
            }
            Conditional {
                active: screen.isNew

                ExperienceChoice {
                    width: screen.columnWidth
                    editor: screen.editor
                }
            }
            Conditional {
                active: !screen.isNew

                GrownUpPanel {
                    width: screen.columnWidth
                    app: screen.app
                }
            }
        }
    }
}
