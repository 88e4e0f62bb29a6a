import QtQuick
import Baibian.Model
import Baibian.View

// Passes mouse gestures to TileInput. It lies exactly over the cells.
MouseArea {
    id: area

    required property SlidingGame game
    required property real cell

    readonly property bool playing: game.session.underWay && !game.paused
    readonly property bool hovers: playing && game.movesOnHover
    readonly property bool guardsResult: afterWin.running
    property point lastPoint
    property bool proceedsOnRelease: false
    property bool hasJustProceeded: false

    function toCells(x: real, y: real): point {
        return Qt.point(x / cell, y / cell);
    }

    hoverEnabled: true
    preventStealing: true
    cursorShape: playing ? Qt.ArrowCursor : Qt.PointingHandCursor
    // After a win, clicks are ignored until they pause, so that clicks meant for tiles cannot
    // dismiss the result.
    onPlayingChanged: {
        if (game.session.phase === Session.Finished)
            afterWin.restart();
    }
    onPressed: mouse => {
        proceedsOnRelease = !playing && !guardsResult;
        if (guardsResult)
            afterWin.restart();
        game.input.grab(toCells(mouse.x, mouse.y));
    }
    // If the first click of a double-click has shuffled or resumed, the second must not move a
    // tile.
    onDoubleClicked: {
        if (hasJustProceeded) {
            proceedsOnRelease = false;
            game.input.cancelDrag();
        }
    }
    onEntered: lastPoint = toCells(mouseX, mouseY)
    onPositionChanged: mouse => {
        const place = toCells(mouse.x, mouse.y);
        if (pressed)
            game.input.dragTo(place);
        else if (hovers)
            game.input.sweep(lastPoint, place);
        lastPoint = place;
    }
    onReleased: {
        hasJustProceeded = proceedsOnRelease;
        if (proceedsOnRelease)
            game.proceed();
        else
            game.input.release();
    }
    onCanceled: game.input.cancelDrag()

    SingleShotTimer {
        id: afterWin

        interval: 700
    }
}
