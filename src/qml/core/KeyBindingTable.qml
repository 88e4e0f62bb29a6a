pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A game's actions with a button for each of their keys. A clicked button takes the next key pressed.
ColumnLayout {
    id: table

    required property KeymapModel keymap
    // Only the actions of this group are shown.
    property int group: 0
    property real rowHeight: Theme.mediumControl
    property real keyWidth: 100
    property string remark

    spacing: Theme.smallGap

    Connections {
        function onRemarked(text: string): void {
            table.remark = text;
        }

        target: table.keymap
    }

    Column {
        id: rows

        Layout.fillWidth: true
        spacing: table.rowHeight < Theme.smallControl ? Theme.tinyGap : Theme.smallGap

        Repeater {
            model: table.keymap

            RowLayout {
                id: row

                required property int index
                required property string title
                required property list<string> keys
                required property int group

                width: rows.width
                visible: group === table.group
                spacing: Theme.smallGap

                Label {
                    Layout.fillWidth: true
                    text: row.title
                    elide: Text.ElideLeft
                    font.weight: Font.Medium
                }
                Repeater {
                    model: table.keymap.slotCount

                    PushButton {
                        id: button

                        required property int index

                        function take(key: int): void {
                            const clears = key === Qt.Key_Delete || key === Qt.Key_Backspace;
                            table.remark = "";
                            if (clears)
                                table.keymap.unbind(row.index, index);
                            if (clears || key === Qt.Key_Escape || table.keymap.bind(row.index, index, key))
                                forceActiveFocus(Qt.TabFocusReason);
                        }

                        objectName: `key${row.index}${index}`
                        Layout.preferredWidth: table.keyWidth
                        implicitHeight: table.rowHeight
                        primary: catcher.activeFocus
                        text: !primary ? row.keys[index] || "–" : table.keyWidth < 100 ? "…" : qsTr("Press a key")
                        Accessible.name: `${row.title}: ${primary ? qsTr("Press a key") : text}`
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
    RowLayout {
        spacing: Theme.gap

        Note {
            text: table.remark || qsTr("Click a key, then press the new one. Delete clears it; Esc cancels.")
            color: table.remark === "" ? Theme.mutedText : Theme.warning
        }
        PushButton {
            implicitHeight: Theme.smallControl
            text: qsTr("Usual keys")
            onClicked: table.keymap.resetKeys()
        }
    }
}
