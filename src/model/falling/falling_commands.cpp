// These functions of FallingGame define its commands.

#include "model/falling/falling_game.h"

namespace baibian::falling {

void FallingGame::adaptSharedCommands(CommandSpecs& specs)
{
    const bool isPuzzle = mode().id == ModeId::Puzzle;
    specOf(specs, "setup").text = tr("&Modes");
    specOf(specs, "setup").icon = "levels";
    if (isPuzzle) {
        specOf(specs, "newPuzzle").text = tr("Next puzzle");
        specOf(specs, "newPuzzle").icon = "next";
    } else if (mode().id == ModeId::Versus) {
        specOf(specs, "newPuzzle").text = tr("New match");
        for (const char* help : {"hint", "showAnswer", "coach"})
            specOf(specs, help).visible = false;
    }
    for (const char* help : {"hint", "showAnswer"})
        specOf(specs, help).enabled = specOf(specs, help).enabled || isFailedPuzzle();
    if (m_editor.isShown()) {
        specOf(specs, "undo").enabled = m_editor.canUndo();
        specOf(specs, "undo").run = [this] { m_editor.undo(); };
    }
    if (m_loop.isWatching())
        specOf(specs, "showAnswer").text = tr("&Take over");
    else if (!isPuzzle)
        specOf(specs, "showAnswer").text = tr("&Watch");

    // C is never the coach here, so that a player who is used to it as Hold cannot get help by
    // accident.
    specOf(specs, "coach").keys.clear();
    if (usesKey(Qt::Key_H))
        specOf(specs, "hint").keys.clear();
}

void FallingGame::defineCommands(CommandSpecs& specs)
{
    using enum CommandSpec::Section;
    adaptSharedCommands(specs);
    const bool isOpen = m_session.phase() != Session::Loading;
    const bool isLive = m_loop.isLive();
    specs << CommandSpecs{
        {.id = "pause",
         .text = m_loop.stage() == GameLoop::Paused ? tr("Res&ume") : tr("Pa&use"),
         .run = [this] { m_loop.togglePause(); },
         .keys = {Qt::Key_P},
         .icon = m_loop.stage() == GameLoop::Paused ? "play" : "pause",
         .enabled = m_loop.hasGravity() && !m_session.isCovered()
                    && (isLive || m_loop.stage() == GameLoop::Paused),
         .visible = m_loop.hasGravity()},
        {.id = "puzzles",
         .text = tr("Pu&zzles"),
         .run = [this] { m_puzzlesScreen.raise(); },
         .icon = "shapes",
         .enabled = isOpen},
        {.id = "match",
         .text = tr("&Opponent and handicap"),
         .run = [this] { m_matchScreen.raise(); },
         .icon = "players",
         .visible = mode().id == ModeId::Versus},
        {.id = "results",
         .text = tr("Past &games"),
         .run = [this] { m_results.show(); },
         .icon = "chart",
         .enabled = isOpen},
        {.id = "replay",
         .text = tr("Watch the repla&y"),
         .run = [this] { replayOpenGame(); },
         .icon = "play",
         .enabled = canReplayOpenGame()},
        {.id = "keys",
         .text = tr("&Keys and feel"),
         .run = [this] { m_keysScreen.raise(); },
         .keys = {Qt::CTRL | Qt::Key_K},
         .icon = "keys"},
        {.id = "edit",
         .section = Making,
         .text = tr("&Edit stack"),
         .run = [this] { m_editor.edit(m_session.position().own); },
         .keys = {Qt::CTRL | Qt::Key_E},
         .icon = "edit",
         .enabled = isOpen && !m_session.isCovered()},
        {.id = "copyPosition",
         .section = Clipboard,
         .text = tr("Copy position as &fumen"),
         .run = [this] { copyPositionAsFumen(); },
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
         .icon = "copy",
         .enabled = isOpen},
        {.id = "copyGame",
         .section = Clipboard,
         .text = tr("Copy the replay as fumen"),
         .run = [this] { copyFumen(m_replay.fumen()); },
         .icon = "share",
         .enabled = m_replay.isShown()},
        {.id = "patterns",
         .section = Options,
         .text = tr("&Patterns as well as colours"),
         .run = [this] { m_handlingSettings.setPatterned(!m_handlingSettings.isPatterned()); },
         .checked = m_handlingSettings.isPatterned()}};
}

} // namespace baibian::falling
