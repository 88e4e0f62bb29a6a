import QtQuick
import Baibian.View

// What every game's help looks like: its goal, a few topics, and its keys.
Column {
    id: page

    property alias goal: goalLabel.text
    property alias keys: keyTable.rows
    default property alias topics: topicColumn.data

    spacing: 20

    Label {
        id: goalLabel

        width: page.width
        wrapMode: Text.Wrap
    }
    Row {
        spacing: 28

        Column {
            id: topicColumn

            width: page.width - 28 - keyTable.width
            spacing: 14
        }
        KeyTable {
            id: keyTable

            width: 300
        }
    }
}
