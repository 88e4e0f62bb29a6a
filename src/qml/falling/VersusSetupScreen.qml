pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The screen on which the opponent and the handicap of a match are chosen.
ScreenFrame {
    id: screen

    required property FallingGame game
    readonly property GameModeController chooser: game.modeChooser
    readonly property bool isForTwo: chooser.isForTwo
    readonly property string rivalName: isForTwo ? game.players.partner?.name ?? qsTr("Guest") : qsTr("The computer")
    readonly property int steps: Math.abs(chooser.handicap)

    component Contender: ColumnLayout {
        id: contender

        required property string name
        required property string avatar
        required property int burden

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.maximumWidth: screen.width

        WellThumbnail {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: 10 * Math.floor(Layout.preferredHeight / 13) + Theme.gap
            Layout.preferredHeight: Math.max(110, Math.min(260, screen.height - 430))
            cells: ["....T.....", "...TTT....", ...Array(10 - 3 * contender.burden).fill(".........."), ...["XX.XXXXXXX", "XXXXXXX.XX", "XXXX.XXXXX"].slice(0, contender.burden).map(row => `${row}/${row}/${row}`)].join("/")
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false

            Avatar {
                avatar: contender.avatar
                size: Theme.smallControl
            }
            Label {
                Layout.maximumWidth: 200
                text: contender.name
                elide: Text.ElideRight
                font.weight: Font.DemiBold
            }
        }
    }

    notices: game.notices
    title: qsTr("Versus")

    buttons: [
        PushButton {
            visible: screen.game.loop.stage === GameLoop.Paused
            text: qsTr("Back to the match")
            onClicked: screen.game.returnToBoard()
        },
        PushButton {
            objectName: "beginMatch"
            focus: true
            text: qsTr("New match")
            primary: true
            onClicked: screen.game.beginMatch()
        }
    ]

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 620)
        spacing: screen.height < 560 ? Theme.tinyGap : Theme.gap

        FieldCaption {
            text: qsTr("Opponent")
        }
        ChoiceRow {
            objectName: "opponent"
            names: [qsTr("The computer"), qsTr("A person at this keyboard")]
            current: screen.isForTwo ? 1 : 0
            onPicked: index => screen.chooser.isForTwo = index === 1
        }
        ChoiceRow {
            objectName: "level"
            visible: !screen.isForTwo
            names: Array.from(Array(6).keys(), index => qsTr("Level %1").arg(index + 1))
            current: screen.chooser.computerLevel - 1
            onPicked: index => screen.chooser.computerLevel = index + 1
        }
        PartnerPicker {
            visible: screen.isForTwo && screen.game.players.hasSeveral
            players: screen.game.players
        }
        Note {
            text: [qsTr("Each of you has keys of your own. They are shown before the match starts."), qsTr("It drops a piece every two seconds, and often badly."), qsTr("It is slow, and makes a mistake now and then."), qsTr("It keeps a tidy stack, but hardly attacks."), qsTr("It builds fours and T-spins, at an easy pace."), qsTr("It plans three pieces ahead, and makes no slips."), qsTr("It plans five pieces ahead, and drops more than two a second.")][screen.isForTwo ? 0 : screen.chooser.computerLevel]
        }

        FieldCaption {
            topPadding: screen.height < 560 ? Theme.tinyGap : Theme.largeGap
            text: qsTr("Handicap: slide it towards the stronger player")
        }
        RowLayout {
            Contender {
                name: screen.game.player.name
                avatar: screen.game.player.avatar
                burden: Math.max(0, -screen.chooser.handicap)
            }
            Contender {
                name: screen.rivalName
                avatar: screen.isForTwo ? screen.game.players.partner?.avatar ?? "guest" : "computer"
                burden: Math.max(0, screen.chooser.handicap)
            }
        }
        IntegerSlider {
            objectName: "handicap"
            from: -3
            to: 3
            value: screen.chooser.handicap
            fillsTrack: false
            Accessible.name: qsTr("Handicap")
            Accessible.description: explanation.text
            onMoved: screen.chooser.handicap = Math.round(value)
        }
        Note {
            id: explanation

            horizontalAlignment: Text.AlignHCenter
            text: screen.steps === 0 ? qsTr("No handicap. Both play on the same terms.") : qsTr("%2 starts with %1 grey rows, gets faster pieces, and sends %n row(s) fewer with each attack.", "", screen.steps).arg(3 * screen.steps).arg(screen.chooser.handicap < 0 ? screen.game.player.name : screen.rivalName)
        }
    }
}
