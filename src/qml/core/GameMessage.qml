import QtQuick
import Baibian.Model
import Baibian.View

// What the game has to say, under the board.
StatusPill {
    required property Game game

    text: {
        if (game.session.canHurryAnswer)
            return qsTr("Looking for the shortest way… Show answer again plays the best so far.");
        if (game.session.thinking)
            return qsTr("Thinking…");
        return game.session.phase === Session.Loading ? qsTr("Loading…") : game.message;
    }
    tone: game.session.thinking ? Game.Plain : game.tone
    actionName: "stopThinking"
    actionText: game.session.thinking ? qsTr("Stop") : ""
    onActed: game.session.stopThinking()
}
