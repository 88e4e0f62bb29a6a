import QtQuick
import Baibian.Model
import Baibian.View

// Pause, step and speed, for an answer that is being shown.
Row {
    id: bar

    required property AnswerPlayback playback

    spacing: 5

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
        width: 50
        text: bar.playback.speed + "×"
        tip: qsTr("Speed")
        onClicked: bar.playback.speedUp()
    }
}
