import QtQuick
import Baibian.Model
import Baibian.View

// Turns the mouse into calls on the mover. It lies exactly over the cells.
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
    // Clicks that were meant for more tiles must not wipe out the result: they have to stop first.
    onPlayingChanged: {
        if (game.session.phase === Session.Finished)
            afterWin.restart();
    }
    onPressed: mouse => {
        proceedsOnRelease = !playing && !guardsResult;
        if (guardsResult)
            afterWin.restart();
        game.mover.grab(toCells(mouse.x, mouse.y));
    }
    // The second half of a double-click belongs to the screen that the first half has left.
    onDoubleClicked: {
        if (hasJustProceeded) {
            proceedsOnRelease = false;
            game.mover.letGo();
        }
    }
    onEntered: lastPoint = toCells(mouseX, mouseY)
    onPositionChanged: mouse => {
        const place = toCells(mouse.x, mouse.y);
        if (pressed)
            game.mover.dragTo(place);
        else if (hovers)
            game.mover.sweep(lastPoint, place);
        lastPoint = place;
    }
    onReleased: {
        hasJustProceeded = proceedsOnRelease;
        if (proceedsOnRelease)
            game.proceed();
        else
            game.mover.release();
    }
    onCanceled: game.mover.letGo()

    Delay {
        id: afterWin

        interval: 700
    }
}
