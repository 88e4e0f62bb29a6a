import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The layout of every game's help: its goal, a few topics, and its keys.
ColumnLayout {
    id: page

    required property Game game
    property alias goal: goalLabel.text
    // These are the keys that work on the board, each as a list of the keys and their meaning.
    property var boardKeys: []
    // The commands with these ids follow in the table, with their own shortcuts and labels.
    property var commandIds: []
    // These rows end the table, in the same form as boardKeys.
    property var answerKeys: []
    default property alias topics: topicColumn.data

    spacing: Theme.largeGap + Theme.tinyGap

    Label {
        id: goalLabel

        Layout.fillWidth: true
        wrapMode: Text.Wrap
    }

    RowLayout {
        spacing: Theme.sectionGap

        ColumnLayout {
            id: topicColumn

            Layout.alignment: Qt.AlignTop
            spacing: Theme.largeGap - 2
        }

        KeyTable {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredWidth: 300
            rows: page.boardKeys.concat(page.commandIds.map(id => page.game.command(id)).filter(command => command.visible && command.shortcut !== "").map(command => [command.shortcut, command.label]), page.answerKeys)
        }
    }
}
