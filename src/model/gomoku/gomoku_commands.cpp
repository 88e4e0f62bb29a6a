#include "model/gomoku/gomoku_commands.h"

#include "model/gomoku/gomoku_game.h"

namespace baibian::gomoku {

void GomokuCommands::define(GomokuGame& game, CommandSpecs& specs)
{
    specs << playingCommands(game) << recordCommands(game);
    const bool isPuzzle = game.puzzle() >= 0;
    CommandSpec& setup = specOf(specs, "setup");
    setup.text = isPuzzle ? tr("&Back to the game") : tr("&Rules and players");
    setup.icon = isPuzzle ? "back" : "players";
    if (isPuzzle)
        setup.run = [&game] { game.leavePuzzles(); };
    if (isPuzzle) {
        specOf(specs, "newPuzzle").text = tr("Next puzzle");
        specOf(specs, "newPuzzle").icon = "next";
    }

    CommandSpec& undo = specOf(specs, "undo");
    //: Takes back a move in a board game
    undo.text = tr("&Undo", "a move in a board game");
    if (PositionEditor* editor = game.editor(); editor->isShown()) {
        undo.enabled = editor->canUndo();
        undo.run = [editor] { editor->undo(); };
    }

    // Ctrl+C copies the moves here, so Copy puzzle code has no shortcut.
    CommandSpec& code = specOf(specs, "copyCode");
    code.keys.clear();
    code.enabled &= !game.session()->isCovered();
}

CommandSpecs GomokuCommands::playingCommands(GomokuGame& game)
{
    using enum CommandSpec::Section;
    MatchSession* session = game.session();
    MatchSettings* settings = game.matchSettings();
    const bool isOpen = session->phase() != Session::Loading;
    const Swap2 opening = isOpen ? session->position().opening() : Swap2();
    const bool isMatch = game.puzzle() < 0;
    const auto choice = [&](const char* id, const QString& text, Swap2::Choice chosen) {
        return CommandSpec{
            .id = id,
            .section = Restart,
            .text = text,
            .run = [session, chosen] { session->play(Rules::moveOf(chosen), GameEvent::None); },
            .visible = game.isPlayersTurn() && Swap2(opening).choose(chosen)};
    };
    return {
        {"puzzles",
         Puzzle,
         tr("&Puzzles"),
         [&game] { game.showPuzzles(); },
         {Qt::CTRL | Qt::Key_P},
         "hint"},
        {"games",
         Puzzle,
         tr("Finished &games"),
         [&game] { game.showGames(); },
         {Qt::CTRL | Qt::Key_G},
         "levels"},
        {"review",
         Puzzle,
         tr("Re&view"),
         [&game] { game.reviewCurrentGame(); },
         {Qt::CTRL | Qt::Key_E},
         "chart",
         !session->isCovered() && session->hasMoves()},
        {.id = "setUp",
         .section = Puzzle,
         .text = tr("Set up a p&osition"),
         .run = [&game] { game.showEditor(); },
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
         .icon = "edit",
         .enabled = isOpen,
         .visible = !game.player()->hidesEditor()},
        {"resign",
         Restart,
         tr("Resi&gn"),
         [session] { session->play(Rules::resignation, GameEvent::None); },
         {},
         "flag",
         game.isPlayersTurn() && opening.isOver() && session->moves() > 0,
         {},
         isMatch},
        choice("takeBlack", tr("Take Black"), Swap2::Choice::TakeBlack),
        choice("takeWhite", tr("Take White"), Swap2::Choice::TakeWhite),
        choice("layTwoMore", tr("Lay two more"), Swap2::Choice::LayTwoMore),
        {.id = "resetTally",
         .section = Restart,
         .text = tr("Reset the &tally"),
         .run = [&game] { game.offerUndo(tr("The tally is reset."), game.status()->resetTally()); },
         .visible = isMatch},
        {"numbers",
         Options,
         tr("Move &numbers"),
         [settings] { settings->setShowsNumbers(!settings->showsNumbers()); },
         {Qt::Key_N},
         {},
         true,
         settings->showsNumbers()},
    };
}

CommandSpecs GomokuCommands::recordCommands(GomokuGame& game)
{
    using enum CommandSpec::Section;
    const bool isOpen = game.session()->phase() != Session::Loading;
    const auto copyAs = [&game](RecordFormat format) {
        return [&game, format] {
            game.exporter().copy(game.gameInView().record, format, game.gameInView().names);
        };
    };
    // Moves alone cannot hold stones that were set up.
    const auto copy = [&game, copyAs] {
        copyAs(game.gameInView().record.start.markCount() > 0 ? RecordFormat::Sgf
                                                              : RecordFormat::Text)();
    };
    return {
        {"saveGame",
         Sharing,
         tr("&Save game…"),
         [&game] { game.exporter().save(game.gameInView().record, game.gameInView().names); },
         {QKeySequence::Save},
         "share",
         isOpen,
         {},
         !game.player()->hidesFiles()},
        {"copyMoves", Clipboard, tr("Copy the &moves"), copy, {QKeySequence::Copy}, "copy", isOpen},
        {"copySgf", Clipboard, tr("Copy as &SGF"), copyAs(RecordFormat::Sgf), {}, {}, isOpen},
        {"copyPsq", Clipboard, tr("Copy as .ps&q"), copyAs(RecordFormat::Psq), {}, {}, isOpen},
        {"copyDiagram",
         Clipboard,
         tr("Copy the &diagram"),
         [&game] { game.exporter().copyDiagram(game.gameInView().record); },
         {},
         {},
         isOpen},
    };
}

} // namespace baibian::gomoku
