import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The "Keys and timing" screen: the key bindings on the left, and the options for speed on the right.
ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property real room: width - 2 * margin - 4 * Theme.gap

    notices: game.notices
    title: qsTr("Keys and timing")
    widestContent: 880 + 9 * Theme.gap

    buttons: DoneButton {
        appScreen: screen.appScreen
    }

    ColumnLayout {
        id: keys

        width: Math.floor(Math.min(480, 0.52 * screen.room))
        spacing: Theme.smallGap

        SectionTitle {
            text: qsTr("Keys")
        }
        KeyBindingTable {
            keymap: screen.game.keymap
            keyWidth: keys.width < 460 ? 64 : 100
        }
    }
    ColumnLayout {
        anchors.left: keys.right
        anchors.leftMargin: Math.min(9 * Theme.gap, parent.width - keys.width - width)
        width: Math.floor(Math.min(400, 0.48 * screen.room))
        spacing: 0

        SectionTitle {
            text: qsTr("Speed-solving")
        }
        CommandSwitch {
            command: screen.game.command("invert")
        }
        Note {
            bottomPadding: Theme.largeGap
            text: qsTr("Otherwise a key moves a tile its way.")
        }
        CommandSwitch {
            command: screen.game.command("hover")
        }
        Note {
            bottomPadding: Theme.largeGap
            text: qsTr("A tile slides as soon as you point at it.")
        }
        CommandSwitch {
            command: screen.game.command("firstMove")
        }
        Note {
            bottomPadding: Theme.largeGap
            text: qsTr("You can then study the shuffle for as long as you like. Leaving a solve after its first move counts as a DNF.")
        }
    }
}
