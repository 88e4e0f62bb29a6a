import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The controls of a replay: play and pause, a step either way, a slider, the time and the speed.
RowLayout {
    id: bar

    required property ReplayPlayer player
    property bool showsTime: true

    function moveBy(steps: int): void {
        player.playing = false;
        player.step += steps;
    }

    // Handles Space, the arrows, Home and End, and returns false for any other key.
    function handleKey(key: int): bool {
        const far = key === Qt.Key_Home || key === Qt.Key_End;
        const steps = Number(key === Qt.Key_Right || key === Qt.Key_End) - Number(key === Qt.Key_Left || key === Qt.Key_Home);
        if (steps !== 0)
            moveBy(far ? steps * player.lastStep : steps);
        else if (key === Qt.Key_Space)
            player.playing = !player.playing;
        return steps !== 0 || key === Qt.Key_Space;
    }

    spacing: Theme.gap
    Keys.onPressed: event => event.accepted = handleKey(event.key)

    PushButton {
        objectName: "previousStep"
        text: qsTr("One step back")
        iconName: "left"
        compact: true
        onClicked: bar.moveBy(-1)
    }
    PushButton {
        objectName: "playReplay"
        focus: true
        text: bar.player.playing ? qsTr("Pause") : qsTr("Play")
        iconName: bar.player.playing ? "pause" : "play"
        compact: true
        onClicked: bar.player.playing = !bar.player.playing
    }
    PushButton {
        objectName: "nextStep"
        text: qsTr("One step on")
        iconName: "right"
        compact: true
        onClicked: bar.moveBy(1)
    }
    IntegerSlider {
        objectName: "replaySlider"
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        to: bar.player.lastStep
        value: bar.player.step
        Accessible.name: qsTr("Position in the replay")
        onMoved: bar.moveBy(Math.round(value) - bar.player.step)
    }
    Label {
        Layout.minimumWidth: 5 * Theme.bodyFont
        visible: bar.showsTime
        text: bar.player.time
        font.weight: Font.DemiBold
    }
    PushButton {
        objectName: "replaySpeed"
        Layout.preferredWidth: Theme.control + Theme.largeGap
        text: bar.player.speed + "×"
        tip: qsTr("Speed")
        onClicked: bar.player.cycleSpeed()
    }
}
