pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

Card {
    id: card

    required property Notices notices
    required property real room

    width: Math.min(room, details.count > 0 ? 640 : Math.min(640, summary.implicitWidth + 112))
    height: summary.height + 32 + (details.count > 0 ? details.height + 8 : 0)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: notices.text

    Badge {
        x: 16
        y: 13
        color: card.notices.isWarning ? Theme.warning : Theme.accent
        icon: card.notices.isWarning ? "alert" : "next"
    }
    Label {
        id: summary

        objectName: "notice"
        x: 52
        y: 16
        width: card.width - 108
        text: card.notices.text
        wrapMode: Text.Wrap
        font.weight: Font.Medium
    }
    PushButton {
        objectName: "dismiss"
        x: card.width - width - 9
        y: 9
        implicitHeight: 32
        radius: 16
        text: qsTr("Dismiss")
        tip: qsTr("Dismiss (Esc)")
        iconName: "close"
        compact: true
        onClicked: card.notices.dismiss()
    }
    ListView {
        id: details

        anchors.top: summary.bottom
        anchors.topMargin: 10
        x: summary.x
        width: card.width - x - 12
        height: Math.min(count * 24 + 12, 192)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: card.notices.details
        activeFocusOnTab: count > 0 || activeFocus
        keyNavigationEnabled: false
        Accessible.role: Accessible.List
        Accessible.name: card.notices.text
        T.ScrollBar.vertical: ThinScrollBar {}
        Keys.onUpPressed: wheel.scrollBy(-48)
        Keys.onDownPressed: wheel.scrollBy(48)

        WheelScroll {
            id: wheel

            view: details
        }

        delegate: Label {
            required property string modelData

            width: details.width - 16
            bottomPadding: 7
            text: modelData
            color: Theme.mutedText
            wrapMode: Text.Wrap
            font.pixelSize: 14
        }
    }

    FocusRing {
        anchors.fill: details
        innerRadius: 4
        visible: details.activeFocus
    }

    ScreenReaderText {
        text: card.notices.text
    }
}
