import QtQuick
import Baibian.Model
import Baibian.View

// The game's message, in the column beside the board.
Rectangle {
    id: card

    required property Game game
    readonly property int tone: game.session.solverHelp.thinking ? Game.Plain : game.tone

    height: label.height + 2 * Theme.mediumGap
    visible: label.text !== ""
    radius: Theme.largeRadius
    color: tone === Game.Good ? Theme.goodSurface : tone === Game.Warning ? Theme.warningSurface : Theme.surface

    Label {
        id: label

        objectName: "message"
        anchors.centerIn: parent
        width: card.width - 2 * (Theme.gap + 2)
        text: card.game.session.solverHelp.thinking ? qsTr("Thinking…") : card.game.message
        color: card.tone === Game.Good ? Theme.good : card.tone === Game.Warning ? Theme.warning : Theme.text
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        font.pixelSize: Theme.noteFont
        font.weight: Font.Medium
    }
    ScreenReaderText {
        text: label.text === card.game.message ? card.game.spokenMessage : label.text
    }
}
