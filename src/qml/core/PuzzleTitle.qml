pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The name of the open puzzle, under its caption and the "Assisted" mark.
ColumnLayout {
    id: heading

    required property Game game

    spacing: Theme.tinyGap

    RowLayout {
        Layout.fillHeight: false
        Layout.preferredHeight: Theme.noteFont + 3
        Layout.maximumHeight: Layout.preferredHeight
        spacing: Theme.gap + 2

        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            text: heading.game.caption
            color: Theme.mutedText
            // The end of a caption holds the level's number, which matters most.
            elide: Text.ElideLeft
            maximumLineCount: 1
            font.pixelSize: Theme.noteFont
            font.weight: Font.Medium
        }

        // This keeps the row's height the same whether or not the mark is shown.
        Item {
            Layout.fillWidth: true
            Layout.minimumWidth: mark.width

            Row {
                id: mark

                anchors.verticalCenter: parent.verticalCenter

                Conditional {
                    active: heading.game.session.assisted

                    Rectangle {
                        width: Math.ceil(assistedLabel.implicitWidth) + 2 * Theme.gap
                        height: Theme.tinyFont + Theme.gap
                        radius: height / 2
                        color: "transparent"
                        border.color: Theme.line

                        Label {
                            id: assistedLabel

                            anchors.centerIn: parent
                            text: qsTr("Assisted")
                            color: Theme.mutedText
                            font.pixelSize: Theme.tinyFont
                        }
                    }
                }
            }
        }
    }

    // The fixed height and baseline keep the board still when a name needs another script's font.
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.titleFont + Theme.gap - 1

        Label {
            objectName: "heading"
            anchors.baseline: parent.bottom
            anchors.baselineOffset: -Theme.gap
            width: parent.width
            text: heading.game.heading
            elide: Text.ElideRight
            maximumLineCount: 1
            font.pixelSize: Theme.titleFont
            font.weight: Font.Bold
        }
        ScreenReaderText {
            opensWithScreen: true
            text: heading.visible ? `${heading.game.caption}: ${heading.game.heading}` : ""
        }
    }
}
