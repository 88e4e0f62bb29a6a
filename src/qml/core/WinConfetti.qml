pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Shows confetti when the player wins.
Item {
    id: celebration

    required property Session session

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
        function onWon(): void {
            celebration.start();
        }

        function onPositionChanged(): void {
            burst.active = false;
        }

        target: celebration.session
    }
}
