import QtQuick
import Baibian.Model
import Baibian.View

// The home screen's card for today's puzzle.
HomeCard {
    id: card

    required property AppController app
    required property ChipsGame game
    readonly property var today: game.browser.calendar.todaysPuzzle

    objectName: "dailyCard"
    text: qsTr("Today’s puzzle")
    iconName: "calendar"
    detail: today.solved ? qsTr("Solved") : today.difficulty
    Component.onCompleted: game.browser.calendar.showToday()
    onClicked: {
        game.command("daily").trigger();
        app.showGame(game);
    }

    BoardPicture {
        anchors.fill: parent
        puzzle: card.today.puzzle
        solution: card.today.solution
    }
}
