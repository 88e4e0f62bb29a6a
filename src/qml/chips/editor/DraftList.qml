pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The edited pack's name and its levels, with buttons to add, copy, move and delete a level.
ColumnLayout {
    id: panel

    required property PackDocument document
    required property Command addCommand

    // This is emitted when the player has finished typing the pack's name.
    signal named

    component Tool: PushButton {
        Layout.fillWidth: true
        implicitHeight: Theme.mediumControl
        compact: true
    }

    spacing: Theme.mediumGap

    TextBox {
        objectName: "packName"
        Layout.fillWidth: true
        value: panel.document.packName
        placeholderText: qsTr("Name this pack")
        onTextEdited: panel.document.packName = text
        onAccepted: panel.named()
        onActiveFocusChanged: panel.document.endGesture()
    }
    ListView {
        id: list

        readonly property int current: panel.document.current

        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.smallGap
        clip: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        model: panel.document
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Levels")
        T.ScrollBar.vertical: ThinScrollBar {}
        onCurrentChanged: positionViewAtIndex(current, ListView.Contain)
        Component.onCompleted: positionViewAtIndex(current, ListView.Contain)
        Keys.onDeletePressed: panel.document.remove()
        Keys.onPressed: event => {
            const steps = {
                [Qt.Key_Up]: current - 1,
                [Qt.Key_Down]: current + 1,
                [Qt.Key_Home]: 0,
                [Qt.Key_End]: count - 1
            };
            event.accepted = event.key in steps;
            if (event.accepted && event.modifiers & Qt.ShiftModifier)
                panel.document.moveTo(steps[event.key]);
            else if (event.accepted)
                panel.document.current = steps[event.key];
        }

        WheelScroll {
            view: list
        }

        delegate: DraftCard {
            objectName: "draft" + (index + 1)
            width: list.width - (list.contentHeight > list.height ? Theme.mediumGap : 0)
            chosen: index === list.current
            hasCursor: chosen && list.activeFocus
            onClicked: {
                list.forceActiveFocus();
                panel.document.current = index;
            }
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.tinyGap

        CommandButton {
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            command: panel.addCommand
            compact: true
            chosen: true
        }
        Tool {
            objectName: "duplicate"
            text: qsTr("Duplicate")
            iconName: "copy"
            enabled: !panel.document.isFull
            onClicked: panel.document.duplicate()
        }
        Tool {
            objectName: "moveUp"
            text: qsTr("Move up")
            iconName: "up"
            opacity: list.current > 0 ? 1 : 0.45
            onClicked: panel.document.moveTo(list.current - 1)
        }
        Tool {
            text: qsTr("Move down")
            iconName: "down"
            opacity: list.current + 1 < panel.document.count ? 1 : 0.45
            onClicked: panel.document.moveTo(list.current + 1)
        }
        Tool {
            objectName: "deleteLevel"
            text: qsTr("Delete level")
            iconName: "delete"
            onClicked: panel.document.remove()
        }
    }
}
