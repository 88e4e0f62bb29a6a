import QtQuick
import Baibian.Model

// Passes key presses to the sliding game.
Item {
    id: keys

    required property SlidingGame game
    property bool peeking: false

    function act(key: int, repeats: bool): bool {
        switch (key) {
        case Qt.Key_Left:
        case Qt.Key_Right:
        case Qt.Key_Up:
        case Qt.Key_Down:
            game.input.push(Number(key === Qt.Key_Right) - Number(key === Qt.Key_Left), Number(key === Qt.Key_Down) - Number(key === Qt.Key_Up));
            return true;
        case Qt.Key_Space:
        case Qt.Key_Return:
        case Qt.Key_Enter:
            if (!repeats)
                game.proceed();
            return true;
        case Qt.Key_G:
            peeking = true;
            return true;
        case Qt.Key_Period:
            game.session.solverHelp.playback.step();
            return true;
        case Qt.Key_S:
            game.session.solverHelp.playback.speedUp();
            return true;
        }
        return false;
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Board")
    // Peeking ends with the focus, because a menu or another window would swallow the key's
    // release.
    onActiveFocusChanged: peeking = false
    Keys.onPressed: event => {
        if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
            event.accepted = act(event.key, event.isAutoRepeat);
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_G && !event.isAutoRepeat)
            peeking = false;
    }
}
