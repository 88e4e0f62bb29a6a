pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Baibian.Model
import Baibian.View

// Steps through a game, with the engine's verdict, a graph and the list of moves.
LargeBoardScreenFrame {
    id: screen

    readonly property ReviewScreenController review: game.review
    readonly property MoveReviewModel moves: review.moves

    title: qsTr("Review")
    remark: review.isInVariation ? qsTr("Variation after move %1").arg(review.current) : moves.isReviewing ? qsTr("Reviewing…") : review.description
    points: review.points
    nextStone: review.turn
    boardTakesPlainArrows: false
    onPicked: cell => review.tryMove(cell)
    Keys.onLeftPressed: review.step(-1)
    Keys.onRightPressed: review.step(1)
    Keys.onUpPressed: review.goTo(0)
    Keys.onDownPressed: review.goTo(moves.count)

    buttons: [
        CommandButton {
            command: screen.game.command("copyMoves")
            compact: true
        },
        CommandButton {
            command: screen.game.command("saveGame")
            compact: true
        },
        PushButton {
            objectName: "playOn"
            enabled: screen.review.turn !== ""
            text: qsTr("Play on from here")
            onClicked: screen.game.playOn()
        }
    ]

    controls: [
        PositionAssessmentCard {
            headline: screen.review.headline
            detail: screen.review.detail || qsTr("Click the board to try a move")
        },
        ChanceGraphItem {
            id: graph

            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(0.13 * screen.height)
            chances: screen.moves.chances
            turningPoints: screen.moves.turningPoints
            current: screen.review.current
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Black’s chance to win")

            MouseArea {
                anchors.fill: parent
                onPressed: mouse => screen.review.goTo(Math.round(mouse.x / width * screen.moves.count))
                onPositionChanged: mouse => screen.review.goTo(Math.round(mouse.x / width * screen.moves.count))
            }
        },
        GridView {
            id: list

            readonly property int current: screen.review.current

            Layout.fillWidth: true
            Layout.fillHeight: true
            cellWidth: Math.floor((width - Theme.mediumGap) / 2)
            cellHeight: Theme.tinyControl
            clip: true
            currentIndex: -1
            boundsBehavior: Flickable.StopAtBounds
            model: screen.moves
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Moves")
            T.ScrollBar.vertical: ThinScrollBar {}
            onCurrentChanged: positionViewAtIndex(Math.max(0, current - 1), GridView.Contain)
            onHeightChanged: positionViewAtIndex(Math.max(0, current - 1), GridView.Contain)

            WheelScroll {
                view: list
            }

            delegate: MoveListEntry {
                width: list.cellWidth
                height: list.cellHeight
                isCurrent: index + 1 === list.current
                onClicked: screen.review.goTo(index + 1)
            }
        },
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.tinyGap

            ToolIconButton {
                objectName: "previous"
                text: qsTr("Previous move")
                iconName: "left"
                onClicked: screen.review.step(-1)
            }
            ToolIconButton {
                objectName: "next"
                text: screen.review.isInVariation ? qsTr("Back to the game’s moves") : qsTr("Next move")
                iconName: screen.review.isInVariation ? "close" : "right"
                onClicked: screen.review.goTo(screen.review.current + (screen.review.isInVariation ? 0 : 1))
            }
            ToolIconButton {
                objectName: "bestMoves"
                enabled: screen.review.turn !== ""
                text: qsTr("Best moves")
                iconName: "hint"
                onClicked: screen.review.findBestMoves()
            }
        },
        PushButton {
            objectName: "turningPoint"
            Layout.fillWidth: true
            implicitHeight: Theme.mediumControl
            enabled: screen.moves.turningPoints.length > 0
            text: enabled || screen.moves.isReviewing ? qsTr("Next turning point") : qsTr("No turning point found")
            primary: enabled
            onClicked: screen.review.nextTurningPoint()
        }
    ]
}
