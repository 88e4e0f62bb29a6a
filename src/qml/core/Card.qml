import QtQuick
import Baibian.View

// A floating panel with a shadow. It blocks the mouse from reaching what lies under it.
Item {
    id: card

    property color color: Theme.surface
    property real radius: Theme.largeRadius

    Shadow {
        anchors.fill: parent
        anchors.margins: -blur
        anchors.topMargin: 6 - blur
        anchors.bottomMargin: -6 - blur
        blur: 18
        radius: card.radius
        color: Theme.shadow
    }
    Rectangle {
        anchors.fill: parent
        radius: card.radius
        color: card.color
        border.color: Theme.line
    }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
}
