import QtQuick
import Baibian.Model

// Turns keys into calls on the hand.
Item {
    id: keys

    required property ChipsGame game
    readonly property Hand hand: game.hand
    readonly property bool finished: game.session.phase === Session.Finished || game.session.phase === Session.Answered

    signal used

    // Past the last chip, Tab goes on to the buttons.
    function selectNext(step: int): bool {
        const first = step > 0 ? 0 : game.table.count - 1;
        hand.selected = hand.selected < 0 ? first : hand.selected + step;
        return hand.selected >= 0;
    }

    function act(key: int, shifted: bool): bool {
        if (key >= Qt.Key_1 && key <= Qt.Key_9) {
            hand.selected = Math.min(key - Qt.Key_1, game.table.count - 1);
            return true;
        }
        switch (key) {
        case Qt.Key_Tab:
        case Qt.Key_Backtab:
            return selectNext(shifted || key === Qt.Key_Backtab ? -1 : 1);
        case Qt.Key_Left:
        case Qt.Key_Right:
        case Qt.Key_Up:
        case Qt.Key_Down:
            if (hand.selected < 0)
                return selectNext(1);
            hand.nudge(Number(key === Qt.Key_Right) - Number(key === Qt.Key_Left), Number(key === Qt.Key_Down) - Number(key === Qt.Key_Up), shifted);
            return true;
        case Qt.Key_Return:
        case Qt.Key_Enter:
        case Qt.Key_Space:
            if (finished)
                game.newPuzzle();
            else if (hand.selected < 0)
                selectNext(1);
            else if (hand.grip === Hand.Empty)
                hand.pickUp();
            else
                hand.drop();
            return true;
        case Qt.Key_R:
        case Qt.Key_T:
            hand.turn(shifted ? -1 : 1, key === Qt.Key_T);
            return true;
        case Qt.Key_F:
            hand.flip();
            return true;
        case Qt.Key_Delete:
        case Qt.Key_Backspace:
            hand.sendHome();
            return true;
        case Qt.Key_Escape:
            if (hand.selected < 0)
                return false;
            if (hand.grip === Hand.Empty)
                hand.selected = -1;
            else
                hand.putBack();
            return true;
        }
        return false;
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Table")
    Keys.onPressed: event => {
        // Holding Enter down must not pick up, put down and leave the level in one breath.
        const isToggle = [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
        if ((event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) || (isToggle && event.isAutoRepeat))
            return;
        event.accepted = act(event.key, Boolean(event.modifiers & Qt.ShiftModifier));
        if (event.accepted)
            used();
    }
}
