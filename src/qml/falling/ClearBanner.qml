pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// Briefly shows what the last piece achieved, beside the well so that it hides nothing.
Column {
    id: banner

    required property Scoreboard scoreboard
    property list<string> achievements
    property string points

    function fade(from: real, to: real, duration: real): void {
        fading.from = from;
        fading.to = to;
        fading.duration = duration;
        fading.restart();
    }

    spacing: Theme.tinyGap
    opacity: 0
    visible: opacity > 0

    // The first pill always exists, so that clearing a row seldom has to make one.
    Repeater {
        model: Math.max(1, banner.achievements.length)

        Rectangle {
            id: pill

            required property int index

            width: banner.width
            height: Math.max(24, Math.round(banner.width * 0.22))
            radius: height / 2
            color: index === 0 ? Theme.gold : Theme.boardRim
            border.color: index === 0 ? Theme.gold : Theme.boardEdge

            Label {
                objectName: "badgeProgress"
                x: Theme.tinyGap
                width: pill.width - 2 * x
                height: pill.height
                text: banner.achievements[pill.index] ?? ""
                color: pill.index === 0 ? Theme.boardRim : "white"
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                fontSizeMode: Text.HorizontalFit
                font.pixelSize: Math.round(pill.height * 0.52)
                font.weight: Font.Bold
            }
        }
    }
    Label {
        width: banner.width
        text: banner.points
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.largeFont
        font.weight: Font.Bold
    }
    EaseAnimation {
        id: fading

        target: banner
        property: "opacity"
    }
    SingleShotTimer {
        id: showing

        interval: 1600
        onTriggered: banner.fade(1, 0, 3 * Theme.easeMs)
    }
    Connections {
        function onAnnounced(achievements: var, points: string): void {
            banner.achievements = achievements;
            banner.points = points;
            banner.fade(0.3, 1, Theme.easeMs);
            showing.restart();
        }

        target: banner.scoreboard
    }

    ScreenReaderText {
        text: banner.visible ? `${Array.from(banner.achievements).join(", ")} ${banner.points}` : ""
    }
}
