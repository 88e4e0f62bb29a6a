import QtQuick
import Baibian.Model
import Baibian.View

// One chip. This item's origin is the chip's centre.
Item {
    id: chip

    required property ChipsGame game
    required property real cell

    required property int index
    required property var art
    required property color color
    required property string name
    required property real radius
    required property point centre
    required property point heart
    required property real degrees
    required property bool mirrored
    required property int level
    required property bool held
    required property bool seated
    required property int mark
    required property var clash
    property bool showsFocus: false

    readonly property bool dragged: held && game.hand.grip === Hand.Pointer
    readonly property bool selected: game.hand.selected === index
    readonly property bool answering: game.session.phase === Session.Answering || game.session.phase === Session.Answered
    readonly property int travelMs: answering ? 3 * Theme.easeMs : Theme.easeMs
    readonly property bool travelling: glideX.running || glideY.running

    readonly property string standing: {
        if (held)
            return qsTr("Held at row %1, column %2, turned %3°").arg(Math.floor(centre.y + heart.y) + 1).arg(Math.floor(centre.x + heart.x) + 1).arg(Math.round(degrees));
        return seated ? qsTr("Placed") : mark === TableModel.Misfit ? qsTr("Doesn’t fit") : qsTr("Beside the board");
    }
    // Animated in board units, so that resizing the window moves nothing late.
    property real column: centre.x
    property real row: centre.y
    property real lift: held || (answering && travelling) ? 1 : 0
    property real hop: 0

    x: Math.round(column * cell)
    y: Math.round((row - 0.1 * hop) * cell)
    z: level + (travelling ? 100 : 0)
    Accessible.role: Accessible.Graphic
    Accessible.name: name
    Accessible.description: standing
    Accessible.selected: selected
    onMarkChanged: {
        if (mark === TableModel.TryNext || mark === TableModel.Lift)
            hopping.restart();
    }

    Behavior on column {
        enabled: !chip.dragged

        Ease {
            id: glideX

            duration: chip.travelMs
        }
    }
    Behavior on row {
        enabled: !chip.dragged

        Ease {
            id: glideY

            duration: chip.travelMs
        }
    }
    Behavior on lift {
        Ease {}
    }
    SequentialAnimation {
        id: hopping

        loops: 2

        Ease {
            target: chip
            property: "hop"
            to: 1
        }
        Ease {
            target: chip
            property: "hop"
            to: 0
            easing.type: Easing.InQuad
        }
    }

    ChipItem {
        anchors.centerIn: parent
        // Room for the shadow of a lifted chip.
        width: 2 * Math.ceil((1.03 * chip.radius + 0.55) * chip.cell)
        height: width
        art: chip.art
        color: chip.color
        cellSize: chip.cell
        degrees: chip.degrees
        flip: chip.mirrored ? -1 : 1
        lift: chip.lift
        clash: chip.travelling || turning.running || flipping.running ? null : chip.clash
        opacity: chip.held ? 0.8 : chip.mark === TableModel.Misfit ? 0.68 : 1
        haloIsDashed: chip.mark === TableModel.Misfit
        halo: {
            if (chip.mark === TableModel.Misfit || chip.mark === TableModel.Lift)
                return Theme.alarm;
            if (chip.mark === TableModel.TryNext)
                return Theme.accent;
            if (chip.selected && chip.seated)
                return Qt.rgba(1, 1, 1, 1);
            return chip.selected && chip.showsFocus && !chip.held ? Theme.text : Qt.rgba(0, 0, 0, 0);
        }

        Behavior on degrees {
            RotationAnimation {
                id: turning

                duration: chip.travelMs
                direction: RotationAnimation.Shortest
                easing.type: Easing.OutCubic
            }
        }
        Behavior on flip {
            Ease {
                id: flipping

                duration: 1.4 * chip.travelMs
                easing.type: Easing.InOutSine
            }
        }
    }
    Badge {
        x: Math.round(chip.heart.x * chip.cell - width / 2)
        y: Math.round(chip.heart.y * chip.cell - width / 2) - 1
        width: 2 * Math.round(Math.max(8, chip.cell * (chip.game.board.isTangram ? 0.16 : 0.23)))
        visible: chip.mark !== TableModel.NoMark
        color: chip.mark === TableModel.TryNext ? Theme.accent : Theme.alarm
        border.color: Theme.surface
        border.width: 2
        icon: !visible ? "" : chip.mark === TableModel.TryNext ? "hint" : chip.mark === TableModel.Lift ? "up" : "close"
    }

    Announcement {
        text: chip.selected && !chip.dragged ? `${chip.name}: ${chip.standing}` : ""
    }
}
