import QtQuick
import Baibian.Model
import Baibian.View

// How to play, over the game. The game brings the content.
ModalSheet {
    id: sheet

    required property AppController shell
    required property url page

    title: qsTr("How to play")
    titleName: "help"
    contentHeight: loader.height
    onDismissed: shell.helpShown = false

    Loader {
        id: loader

        width: sheet.contentWidth
        source: sheet.page
    }
}
