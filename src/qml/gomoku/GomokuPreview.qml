import QtQuick
import Baibian.Model
import Baibian.View

// The open board, as a still picture for the home screen.
Item {
    id: preview

    required property GomokuGame game

    DiagramItem {
        anchors.centerIn: parent
        width: Math.floor(Math.min(preview.width, preview.height))
        height: width
        diagram: preview.game.points.diagram
    }
}
