import QtQuick
import Baibian.Model
import Baibian.View

// The game's message under the board, or what the solver is doing while it takes long.
StatusPill {
    required property Game game
    readonly property Assistant assistant: game.session.assistant

    text: {
        if (assistant.canHurryAnswer)
            return qsTr("Looking for the shortest way… Show answer again plays the best so far.");
        if (assistant.thinking)
            return qsTr("Thinking…");
        return game.session.phase === Session.Loading ? qsTr("Loading…") : game.message;
    }
    tone: assistant.thinking ? Game.Plain : game.tone
    actionName: "stopThinking"
    actionText: assistant.thinking ? qsTr("Stop") : ""
    onActed: assistant.stopThinking()
}
