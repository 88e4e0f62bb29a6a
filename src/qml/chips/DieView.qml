import QtQuick
import Baibian.View

// A die that tumbles onto its cell when it is made. The first of its faces ends on top.
BoardCell {
    id: die

    required property list<string> faces
    property real progress
    readonly property real remaining: 1 - progress
    readonly property point thrownFrom: Qt.point(1 + 4 * Math.random(), 4 + 2 * Math.random())

    raised: true
    tint: Theme.die
    radius: Theme.crispRadius(Math.round(cell * 0.24))
    antialiasing: true
    z: 1
    rotation: remaining * (thrownFrom.x > 3 ? 630 : -630)
    scale: 1 + 0.5 * remaining * Math.abs(Math.sin(3 * Math.PI * progress))
    transform: Translate {
        x: die.remaining * (die.thrownFrom.x - die.place.x) * die.cell
        y: die.remaining * (die.thrownFrom.y - die.place.y) * die.cell
    }

    EaseAnimation on progress {
        from: 0
        to: 1
        duration: Theme.easeMs * (6 + die.thrownFrom.x)
        easing.type: Easing.OutQuad
    }

    Label {
        width: die.width
        height: die.height - 2 * die.gap
        text: die.faces[Math.floor(9 * die.remaining) % die.faces.length]
        color: Theme.boardRim
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        font.pixelSize: Math.max(6, Math.round(0.36 * die.cell))
        font.weight: Font.Bold
    }
}
