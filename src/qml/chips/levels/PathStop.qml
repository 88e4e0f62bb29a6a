import QtQuick
import Baibian.View

// One place in the grid of a LevelPathModel. It holds that row's roles, and draws the two halves of
// the path that meet there.
Item {
    id: stop

    required property int index
    required property int kind
    required property int level
    required property point toPrevious
    required property point toNext
    required property bool doneToPrevious
    required property bool doneToNext
    required property var world
    required property string name
    required property var puzzle
    required property int difficulty
    required property string difficultyName
    required property bool solved
    required property var solutions
    required property bool begun
    required property string bestTime
    required property string bestAssistedTime
    required property string styleName
    required property string styleIcon

    component PathSegment: Rectangle {
        required property point direction
        required property bool isDone
        readonly property real thickness: Theme.mediumGap

        x: Math.round(parent.width / 2 * (direction.x < 0 ? 0 : 1) - (direction.x === 0 ? thickness / 2 : 0))
        y: Math.round(parent.height / 2 * (direction.y < 0 ? 0 : 1) - (direction.y === 0 ? thickness / 2 : 0))
        width: direction.x === 0 ? thickness : Math.ceil(parent.width / 2)
        height: direction.y === 0 ? thickness : Math.ceil(parent.height / 2)
        visible: direction.x !== 0 || direction.y !== 0
        // An opaque colour would make the renderer split the background into hundreds of pieces.
        color: Qt.alpha(isDone ? Theme.fixedCell : Theme.line, 0.99)
    }

    PathSegment {
        direction: stop.toPrevious
        isDone: stop.doneToPrevious
    }
    PathSegment {
        direction: stop.toNext
        isDone: stop.doneToNext
    }
}
