import QtQuick
import Baibian.Model
import Baibian.View

// One chip on the table. This item's origin is the chip's centre.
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
    required property point badgePoint
    required property real degrees
    required property bool mirrored
    required property int zOrder
    required property bool held
    required property bool placed
    required property int mark
    required property var overlap
    property bool showsFocus: false

    readonly property bool dragged: held && game.input.grip === ChipInput.Pointer
    readonly property bool isWarned: mark === ChipListModel.Misfit || mark === ChipListModel.NoRoom || mark === ChipListModel.Lift
    // The chip lies on its hinted place, and the mark shows what it still needs.
    readonly property bool needsCorrection: mark > ChipListModel.TryNext
    readonly property bool selected: game.input.selected === index
    readonly property bool answering: game.session.phase === Session.Answering || game.session.phase === Session.Answered
    readonly property int travelMs: answering ? 3 * Theme.easeMs : Theme.easeMs
    readonly property bool travelling: glideX.running || glideY.running

    readonly property string statusText: {
        if (held)
            return (mirrored ? qsTr("Held at row %1, column %2, turned %3°, flipped") : qsTr("Held at row %1, column %2, turned %3°")).arg(Math.floor(centre.y + badgePoint.y) + 1).arg(Math.floor(centre.x + badgePoint.x) + 1).arg(Math.round(degrees));
        return placed ? qsTr("Placed") : mark === ChipListModel.Misfit || needsCorrection ? qsTr("Doesn’t fit") : qsTr("Beside the board");
    }
    // The position is animated in board units, so that resizing the window starts no animation.
    property real column: centre.x
    property real row: centre.y
    property real lift: held || (answering && travelling) ? 1 : 0
    property real hop: 0

    x: Math.round(column * cell)
    y: Math.round((row - 0.1 * hop) * cell)
    z: zOrder + (travelling ? 100 : 0)
    // The chip fades while a hand shows a gesture on a copy of it.
    opacity: game.demo.chip === index ? 0.3 : 1
    Accessible.role: Accessible.Graphic
    Accessible.name: name
    Accessible.description: statusText
    Accessible.selected: selected
    onMarkChanged: {
        if (mark !== ChipListModel.NoMark && mark !== ChipListModel.Misfit)
            hopping.restart();
    }

    Behavior on column {
        enabled: !chip.dragged

        EaseAnimation {
            id: glideX

            duration: chip.travelMs
        }
    }
    Behavior on row {
        enabled: !chip.dragged

        EaseAnimation {
            id: glideY

            duration: chip.travelMs
        }
    }
    Behavior on lift {
        EaseAnimation {}
    }
    SequentialAnimation {
        id: hopping

        loops: 2

        EaseAnimation {
            target: chip
            property: "hop"
            to: 1
        }
        EaseAnimation {
            target: chip
            property: "hop"
            to: 0
            easing.type: Easing.InQuad
        }
    }

    ChipItem {
        anchors.centerIn: parent
        // The item is larger than the chip, to leave room for its shadow when it is lifted.
        width: 2 * Math.ceil((1.03 * chip.radius + 0.55) * chip.cell)
        height: width
        art: chip.art
        color: chip.color
        cellSize: chip.cell
        degrees: chip.degrees
        flip: chip.mirrored ? -1 : 1
        lift: chip.lift
        overlap: chip.travelling || turning.running || flipping.running ? null : chip.overlap
        opacity: chip.held || chip.needsCorrection ? 0.8 : chip.mark === ChipListModel.Misfit ? 0.68 : 1
        haloIsDashed: chip.mark === ChipListModel.Misfit
        halo: {
            if (chip.isWarned)
                return Theme.alarm;
            if (chip.mark !== ChipListModel.NoMark)
                return Theme.accent;
            if (chip.selected && chip.placed)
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
            EaseAnimation {
                id: flipping

                duration: 1.4 * chip.travelMs
                easing.type: Easing.InOutSine
            }
        }
    }
    Badge {
        x: Math.round(chip.badgePoint.x * chip.cell - width / 2)
        y: Math.round(chip.badgePoint.y * chip.cell - width / 2) - 1
        size: 2 * Math.round(Math.max(8, chip.cell * (chip.game.board.isTangram ? 0.16 : 0.23) * (chip.needsCorrection ? 1.5 : 1)))
        visible: chip.mark !== ChipListModel.NoMark
        color: chip.isWarned ? Theme.alarm : Theme.accent
        border.color: Theme.surface
        border.width: 2
        // The icons are in the order of ChipListModel.Mark.
        icon: ["", "close", "alert", "up", "hint", "flip", "turn-left", "turn-right", "move"][chip.mark]
    }

    ScreenReaderText {
        text: chip.selected && !chip.dragged ? `${chip.name}: ${chip.statusText}` : ""
    }
}
