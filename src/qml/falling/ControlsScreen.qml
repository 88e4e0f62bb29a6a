pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Keys and feel" screen: the key bindings on the left, and how held keys repeat on the right.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property real columnWidth: Math.min(380, (width - 2 * margin - 5 * Theme.gap) / 2)
    property string keyRemark

    component Title: Label {
        bottomPadding: Theme.tinyGap
        font.pixelSize: Theme.largeFont
        font.weight: Font.DemiBold
    }

    component SettingStepper: Stepper {
        required property SteppedSetting setting

        value: setting.step
        valueText: setting.text
        valueWidth: 96
        least: 0
        most: setting.lastStep
        onStepped: step => setting.step = step
    }

    component SettingsColumn: ColumnLayout {
        anchors.top: parent.top
        anchors.topMargin: screen.margin - Theme.mediumGap
        width: screen.columnWidth
        spacing: Theme.smallGap
    }

    notices: game.notices
    title: qsTr("Keys and feel")

    buttons: PushButton {
        objectName: "done"
        focus: true
        text: qsTr("Done")
        primary: true
        onClicked: screen.appScreen.dismiss()
    }

    Connections {
        function onRemarked(text: string): void {
            screen.keyRemark = text;
        }

        target: screen.game.keymap
    }

    SettingsColumn {
        id: keysColumn

        Title {
            text: screen.game.well.hasHold ? qsTr("Keys for the modern modes") : qsTr("Keys for Classic")
        }

        Column {
            spacing: Theme.smallGap

            Repeater {
                model: screen.game.keymap

                RowLayout {
                    id: row

                    required property int index
                    required property string title
                    required property list<string> keys

                    width: screen.columnWidth
                    spacing: Theme.smallGap

                    Label {
                        Layout.fillWidth: true
                        text: row.title
                        font.weight: Font.Medium
                    }

                    Repeater {
                        model: 2

                        PushButton {
                            id: button

                            required property int index

                            function take(key: int): void {
                                const clears = key === Qt.Key_Delete || key === Qt.Key_Backspace;
                                screen.keyRemark = "";
                                if (clears)
                                    screen.game.keymap.unbind(row.index, index);
                                if (clears || key === Qt.Key_Escape || screen.game.keymap.bind(row.index, index, key))
                                    forceActiveFocus(Qt.TabFocusReason);
                            }

                            objectName: `key${row.index}${index}`
                            Layout.preferredWidth: 100
                            implicitHeight: screen.height < 600 ? Theme.smallControl - 2 : Theme.mediumControl
                            primary: catcher.activeFocus
                            text: primary ? qsTr("Press a key") : row.keys[index] || "–"
                            Accessible.name: `${row.title}: ${text}`
                            onClicked: catcher.forceActiveFocus()

                            Item {
                                id: catcher

                                Keys.onPressed: event => {
                                    event.accepted = true;
                                    if (!event.isAutoRepeat)
                                        button.take(event.key);
                                }
                            }
                        }
                    }
                }
            }
        }

        Note {
            topPadding: Theme.tinyGap
            bottomPadding: Theme.gap
            text: screen.keyRemark || qsTr("Click a key, then press the new one. Delete clears it; Esc cancels.")
            color: screen.keyRemark === "" ? Theme.mutedText : Theme.warning
        }

        PushButton {
            implicitHeight: Theme.smallControl
            text: qsTr("Usual keys")
            onClicked: screen.game.keymap.resetKeys()
        }
    }

    SettingsColumn {
        anchors.left: keysColumn.right
        anchors.leftMargin: Math.min(9 * Theme.gap, parent.width - 2 * screen.columnWidth)

        Title {
            text: qsTr("Held keys")
        }

        SettingStepper {
            objectName: "delay"
            title: qsTr("Delay")
            setting: screen.game.handlingSettings.delay
        }

        Note {
            bottomPadding: Theme.gap
            text: qsTr("How long a key is held before the piece slides on.")
        }

        SettingStepper {
            title: qsTr("Repeat")
            setting: screen.game.handlingSettings.repeat
        }

        Note {
            bottomPadding: Theme.gap
            text: qsTr("The time that it then takes for each column.")
        }

        SettingStepper {
            title: qsTr("Soft drop")
            setting: screen.game.handlingSettings.softDrop
        }

        Note {
            bottomPadding: Theme.gap
            text: qsTr("How much faster than by itself it then falls.")
        }

        PushButton {
            implicitHeight: Theme.smallControl
            text: qsTr("Usual speeds")
            onClicked: screen.game.handlingSettings.resetHandling()
        }

        CommandSwitch {
            implicitHeight: Theme.control + Theme.mediumGap
            command: screen.game.command("patterns")
        }

        Rectangle {
            implicitWidth: sample.width + 20
            implicitHeight: sample.height + 20
            radius: 12
            color: Theme.boardRim

            BlocksItem {
                id: sample

                anchors.centerIn: parent
                width: 7 * height
                height: 30
                cells: "IOTJLSZ"
                patterned: screen.game.handlingSettings.patterned
            }
        }
    }
}
