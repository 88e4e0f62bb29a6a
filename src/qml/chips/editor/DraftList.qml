pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// The pack's name, its levels, and what can be done to their order.
Item {
    id: panel

    required property PackDocument document

    signal named

    component Tool: PushButton {
        width: (parent.width - 16) / 5
        implicitHeight: 40
        compact: true
    }

    TextBox {
        id: packName

        objectName: "packName"
        width: parent.width
        value: panel.document.packName
        placeholderText: qsTr("Name this pack")
        onTextEdited: panel.document.packName = text
        onAccepted: panel.named()
        onActiveFocusChanged: panel.document.endGesture()
    }
    ListView {
        id: list

        readonly property int current: panel.document.current

        anchors.fill: parent
        anchors.topMargin: packName.height + 12
        anchors.bottomMargin: tools.height + 12
        spacing: 6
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
            width: list.width - (list.contentHeight > list.height ? 12 : 0)
            chosen: index === list.current
            hasCursor: chosen && list.activeFocus
            onClicked: {
                list.forceActiveFocus();
                panel.document.current = index;
            }
        }
    }
    Row {
        id: tools

        anchors.bottom: parent.bottom
        width: parent.width
        spacing: 4

        Tool {
            objectName: "addLevel"
            text: qsTr("New level")
            iconName: "plus"
            chosen: true
            enabled: !panel.document.isFull
            onClicked: panel.document.add()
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
