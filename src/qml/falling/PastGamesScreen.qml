import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// All finished games of one mode, with their chart.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property ResultsBrowser browser: game.results

    notices: game.notices
    title: qsTr("Past games")

    buttons: ToggleSwitch {
        objectName: "bestFirst"
        text: qsTr("Best first")
        on: screen.browser.list.bestFirst
        onClicked: screen.browser.list.bestFirst = !on
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.mediumGap

        ChoiceRow {
            objectName: "listedMode"
            Layout.rightMargin: Theme.mediumGap
            names: screen.browser.modeTitles
            current: screen.browser.mode
            onPicked: index => screen.browser.mode = index
        }
        ResultChartCard {
            Layout.fillWidth: true
            Layout.rightMargin: Theme.mediumGap
            Layout.preferredHeight: Math.round(screen.height / 4)
            results: screen.browser.list
            title: screen.browser.chartTitle
        }
        CardLabel {
            topPadding: Theme.sectionGap
            visible: screen.browser.list.count === 0
            text: qsTr("No game of this mode has been finished yet.")
            color: Theme.mutedText
        }
        ResultList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
            results: screen.browser.list
            onReplayRequested: row => screen.game.replayListedGame(row)
        }
    }
}
