import QtQuick
import Baibian.Model
import Baibian.View

// All finished games of one mode, with their chart.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property PastGamesBrowser browser: game.results

    notices: game.notices
    title: qsTr("Past games")

    ResultChartAndList {
        anchors.fill: parent
        results: screen.browser.list
        groupNames: screen.browser.modeTitles
        group: screen.browser.mode
        chartTitle: screen.browser.chartTitle
        onGroupPicked: index => screen.browser.mode = index
        onReplayRequested: row => screen.game.replayListedGame(row)
    }
}
