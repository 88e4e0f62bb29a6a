import QtQuick
import Baibian.Model
import Baibian.View

// All solves of the open size, with their chart.
ScreenFrame {
    id: screen

    required property SlidingGame game
    readonly property SolveHistoryController solves: game.solves

    notices: game.notices
    title: qsTr("Solves")
    remark: solves.size

    buttons: PushButton {
        objectName: "exportSolves"
        visible: !screen.game.player.hidesFiles
        text: qsTr("Export as CSV")
        tip: qsTr("Saves the solves of all sizes")
        onClicked: screen.solves.exportAll()
    }

    ResultChartAndList {
        anchors.fill: parent
        results: screen.solves.list
        groupNames: [qsTr("Full shuffles"), qsTr("Easy shuffles"), qsTr("Practice")]
        group: screen.solves.kind
        chartTitle: qsTr("Times · best %1").arg(screen.solves.list.best)
        allowsDeleting: true
        onGroupPicked: index => screen.solves.kind = index
        onReplayRequested: row => screen.game.replayListedSolve(row)
        onDeleteRequested: row => screen.solves.deleteSolve(row)
    }
}
