pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Keys and feel" screen: the key bindings on the left, and how held keys repeat on the right.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property real columnWidth: Math.min(400, (width - 2 * margin - 4 * Theme.gap) / 2)
    readonly property bool isShort: height < 640

    component SettingControl: ColumnLayout {
        id: control

        required property SteppedSetting setting
        required property string title
        required property string note
        property alias name: stepper.objectName

        spacing: 0

        Stepper {
            id: stepper

            title: control.title
            value: control.setting.step
            valueText: control.setting.text
            valueWidth: 96
            least: 0
            most: control.setting.lastStep
            onStepped: step => control.setting.step = step
        }
        IntegerSlider {
            to: control.setting.lastStep
            value: control.setting.step
            Accessible.name: control.title
            onMoved: control.setting.step = Math.round(value)
        }
        Note {
            bottomPadding: screen.height < 560 ? 0 : screen.isShort ? Theme.mediumGap : Theme.largeGap
            text: control.note
        }
    }
    component SettingsColumn: ColumnLayout {
        anchors.top: parent.top
        anchors.topMargin: screen.isShort ? 0 : screen.margin - Theme.mediumGap
        width: screen.columnWidth
        spacing: screen.isShort ? Theme.tinyGap : Theme.smallGap
    }

    notices: game.notices
    title: qsTr("Keys and feel")
    widestContent: 2 * columnWidth + 9 * Theme.gap

    buttons: DoneButton {
        appScreen: screen.appScreen
    }

    SettingsColumn {
        id: keysColumn

        SectionTitle {
            visible: !screen.game.keymap.isForTwo
            text: screen.game.well.hasHold ? qsTr("Keys for the modern modes") : qsTr("Keys for Classic")
        }
        ChoiceRow {
            objectName: "keysOf"
            visible: screen.game.keymap.isForTwo
            names: [qsTr("Left well"), qsTr("Right well")]
            current: bindings.group
            onPicked: index => bindings.group = index
        }
        KeyBindingTable {
            id: bindings

            keymap: screen.game.keymap
            rowHeight: screen.isShort ? Theme.tinyControl + 2 : Theme.mediumControl
            keyWidth: screen.columnWidth < 360 ? 76 : 100
        }
    }

    SettingsColumn {
        anchors.left: keysColumn.right
        anchors.leftMargin: Math.min(9 * Theme.gap, parent.width - 2 * screen.columnWidth)

        SectionTitle {
            text: qsTr("Held keys")
        }
        SettingControl {
            name: "delay"
            title: qsTr("Delay")
            note: qsTr("How long a key is held before the piece slides on.")
            setting: screen.game.handlingSettings.delay
        }
        SettingControl {
            title: qsTr("Repeat")
            note: qsTr("The time that it then takes for each column.")
            setting: screen.game.handlingSettings.repeat
        }
        SettingControl {
            title: qsTr("Soft drop")
            note: qsTr("How much faster than by itself it then falls.")
            setting: screen.game.handlingSettings.softDrop
        }
        PushButton {
            implicitHeight: Theme.smallControl
            text: qsTr("Usual speeds")
            onClicked: screen.game.handlingSettings.resetHandling()
        }
        CommandSwitch {
            implicitHeight: Theme.control + (screen.isShort ? -Theme.gap : Theme.mediumGap)
            command: screen.game.command("patterns")
        }
        Rectangle {
            implicitWidth: sample.width + 2 * Theme.gap
            implicitHeight: sample.height + 2 * Theme.gap
            visible: screen.height > 540
            radius: Theme.radius
            color: Theme.boardRim

            BlocksItem {
                id: sample

                anchors.centerIn: parent
                width: 7 * height
                height: screen.isShort ? 22 : 30
                cells: "IOTJLSZ"
                patterned: screen.game.handlingSettings.patterned
            }
        }
    }
}
