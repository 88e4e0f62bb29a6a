pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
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

    signal pageChangeRequested(pages: int)

    component PathSegment: Rectangle {
        required property point direction
        required property bool isDone
        readonly property real thickness: Theme.mediumGap
        // A level's card would hide all of the path but its ends, so only those are drawn.
        readonly property real longest: stop.kind === LevelPathModel.LevelStop ? Theme.largeGap : Infinity

        x: direction.x < 0 ? 0 : direction.x > 0 ? parent.width - width : Math.round((parent.width - thickness) / 2)
        y: direction.y < 0 ? 0 : direction.y > 0 ? parent.height - height : Math.round((parent.height - thickness) / 2)
        width: direction.x === 0 ? thickness : Math.min(longest, Math.ceil(parent.width / 2))
        height: direction.y === 0 ? thickness : Math.min(longest, Math.ceil(parent.height / 2))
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
