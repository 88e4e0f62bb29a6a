import QtQuick

// The roles of one row of a LevelPathModel, and the texts that follow from them.
Item {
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

    readonly property string number: (level + 1).toString()
    // A screen reader cannot see the number that is painted on the card.
    readonly property string spokenName: name.includes(number) ? name : `${number}. ${name}`
    readonly property string time: bestTime || bestAssistedTime
    readonly property string status: {
        if (!solved)
            return begun ? qsTr("Begun") : "";
        const result = bestTime || qsTr("%1, assisted").arg(time);
        return styleName === "" ? result : `${result}, ${styleName}`;
    }
    readonly property string description: `${difficultyName} ${status}`
}
