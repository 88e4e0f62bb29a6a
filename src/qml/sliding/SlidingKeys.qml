import QtQuick
import Baibian.Model

// Passes key presses to the sliding game.
Item {
    id: keys

    required property SlidingGame game
    property bool peeking: false

    function act(key: int, repeats: bool, text: string): bool {
        // While the answer plays, S sets its speed even if it is also bound to a direction.
        if (key === Qt.Key_S && game.session.phase === Session.Answering) {
            game.session.solverHelp.playback.speedUp();
            return true;
        }
        if (game.pressKey(key, repeats, text))
            return true;
        switch (key) {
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
            event.accepted = act(event.key, event.isAutoRepeat, event.text);
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_G && !event.isAutoRepeat)
            peeking = false;
    }
}
