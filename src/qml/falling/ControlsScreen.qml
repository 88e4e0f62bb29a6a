pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property real columnWidth: Math.min(380, (width - 2 * margin - 40) / 2)
    readonly property real rowHeight: height < 600 ? 34 : 40
    property string keyRemark

    component Title: Label {
        bottomPadding: 4
        font.pixelSize: 18
        font.weight: Font.DemiBold
    }
    component Note: Label {
        width: screen.columnWidth
        bottomPadding: 8
        color: Theme.mutedText
        wrapMode: Text.Wrap
        font.pixelSize: 13
    }
    component SettingStepper: Stepper {
        required property SteppedSetting setting

        width: screen.columnWidth
        value: setting.step
        valueText: setting.text
        valueWidth: 96
        least: 0
        most: setting.lastStep
        onStepped: step => setting.step = step
    }

    title: qsTr("Keys and feel")
    onDismissed: game.setupShown = false
    buttons: PushButton {
        objectName: "done"
        focus: true
        text: qsTr("Done")
        primary: true
        onClicked: screen.dismissed()
    }

    Connections {
        function onRemarked(text: string): void {
            screen.keyRemark = text;
        }

        target: screen.game.keymap
    }
    Column {
        x: screen.margin
        y: screen.headerBottom + screen.margin
        spacing: 6

        Title {
            text: screen.game.well.hasHold ? qsTr("Keys for the modern modes") : qsTr("Keys for Classic")
        }
        Repeater {
            model: screen.game.keymap

            Row {
                id: row

                required property int index
                required property string title
                required property list<string> keys

                spacing: 6

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: screen.columnWidth - 2 * 106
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
                        width: 100
                        implicitHeight: screen.rowHeight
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
        Note {
            topPadding: 4
            text: screen.keyRemark || qsTr("Click a key, then press the new one. Delete clears it; Esc cancels.")
            color: screen.keyRemark === "" ? Theme.mutedText : Theme.warning
        }
        PushButton {
            implicitHeight: 36
            text: qsTr("Usual keys")
            onClicked: screen.game.keymap.resetKeys()
        }
    }

    Column {
        x: screen.margin + screen.columnWidth + Math.min(72, screen.width - 2 * (screen.margin + screen.columnWidth))
        y: screen.headerBottom + screen.margin
        spacing: 6

        Title {
            text: qsTr("Held keys")
        }
        SettingStepper {
            objectName: "delay"
            title: qsTr("Delay")
            setting: screen.game.handlingSettings.delay
        }
        Note {
            text: qsTr("How long a key is held before the piece slides on.")
        }
        SettingStepper {
            title: qsTr("Repeat")
            setting: screen.game.handlingSettings.repeat
        }
        Note {
            text: qsTr("The time that it then takes for each column.")
        }
        SettingStepper {
            title: qsTr("Soft drop")
            setting: screen.game.handlingSettings.softDrop
        }
        Note {
            text: qsTr("How much faster than by itself it then falls.")
        }
        PushButton {
            implicitHeight: 36
            text: qsTr("Usual speeds")
            onClicked: screen.game.handlingSettings.resetHandling()
        }
        ToggleSwitch {
            objectName: "patterns"
            implicitHeight: 56
            text: qsTr("Patterns as well as colours")
            on: screen.game.handlingSettings.patterned
            onClicked: screen.game.handlingSettings.patterned = !on
        }
        Rectangle {
            width: sample.width + 20
            height: sample.height + 20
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
