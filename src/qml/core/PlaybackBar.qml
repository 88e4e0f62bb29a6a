import QtQuick
import Baibian.Model
import Baibian.View

// The pause, step and speed buttons for an answer that is being played.
Row {
    id: bar

    required property AnswerPlayback playback

    spacing: Theme.smallGap - 1

    PushButton {
        objectName: "pauseAnswer"
        text: bar.playback.paused ? qsTr("Go on") : qsTr("Pause the answer")
        iconName: bar.playback.paused ? "play" : "pause"
        compact: true
        onClicked: bar.playback.paused = !bar.playback.paused
    }
    PushButton {
        objectName: "stepAnswer"
        text: qsTr("One move")
        iconName: "step"
        compact: true
        onClicked: bar.playback.step()
    }
    PushButton {
        objectName: "answerSpeed"
        width: Theme.control + Theme.smallGap
        text: bar.playback.speed + "×"
        tip: qsTr("Speed")
        onClicked: bar.playback.speedUp()
    }
}
