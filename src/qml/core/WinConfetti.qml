pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Shows confetti when the player wins.
Item {
    id: celebration

    required property Game game

    function start(): void {
        burst.active = Theme.hasMotion;
    }

    Conditional {
        id: burst

        Confetti {
            width: celebration.width
            height: celebration.height
            onFinished: burst.active = false
        }
    }
    Connections {
        function onHappened(event: gameEvent): void {
            if (event.isWin)
                celebration.start();
            else if (event.changesPosition)
                burst.active = false;
        }

        target: celebration.game
    }
}
