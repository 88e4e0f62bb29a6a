import QtQuick
import Baibian.Model
import Baibian.View

// The "How to play" sheet, which shows the current game's help page.
ModalSheet {
    id: sheet

    required property Game game

    title: qsTr("How to play")
    titleName: "help"
    contentHeight: loader.height

    Loader {
        id: loader

        width: sheet.contentWidth
        Component.onCompleted: setSource(Qt.resolvedUrl(`../${sheet.game.qmlFile("Help")}`), {
            "game": sheet.game
        })
    }
}
