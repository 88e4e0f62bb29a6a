import QtQuick
import Baibian.Model
import Baibian.View

// The "How to play" sheet, which shows the current game's help page.
ModalSheet {
    id: sheet

    required property AppController app
    readonly property Game game: app.current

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
