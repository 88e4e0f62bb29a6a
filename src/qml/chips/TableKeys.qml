import QtQuick
import Baibian.Model

// Passes key presses to ChipInput.
Item {
    id: keys

    required property ChipsGame game
    readonly property ChipInput input: game.input
    readonly property bool finished: game.session.phase === Session.Finished || game.session.phase === Session.Answered

    signal used

    // Selects the next or previous chip. Past the last chip it returns false, so that Tab moves on
    // to the buttons.
    function selectNext(step: int): bool {
        const first = step > 0 ? 0 : game.chipList.count - 1;
        input.selected = input.selected < 0 ? first : input.selected + step;
        return input.selected >= 0;
    }

    function act(key: int, shifted: bool): bool {
        if (key >= Qt.Key_1 && key <= Qt.Key_9) {
            input.selected = Math.min(key - Qt.Key_1, game.chipList.count - 1);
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
            if (input.selected < 0)
                return selectNext(1);
            input.nudge(Number(key === Qt.Key_Right) - Number(key === Qt.Key_Left), Number(key === Qt.Key_Down) - Number(key === Qt.Key_Up), shifted);
            return true;
        case Qt.Key_Return:
        case Qt.Key_Enter:
        case Qt.Key_Space:
            if (finished)
                game.newPuzzle();
            else if (input.selected < 0)
                selectNext(1);
            else if (input.grip === ChipInput.Empty)
                input.pickUp();
            else
                input.drop();
            return true;
        case Qt.Key_R:
        case Qt.Key_T:
            input.turn(shifted ? -1 : 1, key === Qt.Key_T);
            return true;
        case Qt.Key_F:
            input.flip();
            return true;
        case Qt.Key_Delete:
        case Qt.Key_Backspace:
            input.sendHome();
            return true;
        case Qt.Key_Escape:
            if (input.selected < 0)
                return false;
            if (input.grip === ChipInput.Empty)
                input.selected = -1;
            else
                input.putBack();
            return true;
        }
        return false;
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Table")
    Keys.onPressed: event => {
        // Auto-repeat is ignored for Enter and Space, so that holding one cannot pick up, drop and
        // start the next level.
        const isToggle = [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
        if ((event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) || (isToggle && event.isAutoRepeat))
            return;
        event.accepted = act(event.key, Boolean(event.modifiers & Qt.ShiftModifier));
        if (event.accepted)
            used();
    }
}
