import QtQuick
import Baibian.Model
import Baibian.View

// The game's message under the board, or what the solver is doing while it takes long.
StatusPill {
    required property Game game
    readonly property SolverHelpState solverHelp: game.session.solverHelp

    text: {
        if (solverHelp.canHurryAnswer)
            return qsTr("Looking for the shortest way… Show answer again plays the best so far.");
        if (solverHelp.thinking)
            return qsTr("Thinking…");
        return game.session.phase === Session.Loading ? qsTr("Loading…") : game.message;
    }
    spokenText: text === game.message ? game.spokenMessage : text
    tone: solverHelp.thinking ? Game.Plain : game.tone
    actionName: "stopThinking"
    actionText: solverHelp.thinking ? qsTr("Stop") : ""
    onActed: solverHelp.stopThinking()
}
