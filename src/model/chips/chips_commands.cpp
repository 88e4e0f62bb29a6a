#include "model/chips/chips_commands.h"

#include "model/chips/chips_game.h"

#include <QDate>

namespace baibian::chips {

void ChipsCommands::define(ChipsGame& game, CommandSpecs& specs)
{
    specs << playingCommands(game) << makingCommands(game) << styleCommands(game);

    const bool isLevelsScreenShown = game.setupScreen().isShown();
    CommandSpec& next = specOf(specs, "newPuzzle");
    next.text = LevelGenerator::nextButtonText(game.openLevel().pack ? game.openLevel().pack->id
                                                                     : QString());
    next.icon = "next";
    CommandSpec& levels = specOf(specs, "setup");
    levels.text = tr("&Levels");
    levels.icon = "levels";
    if (!isLevelsScreenShown)
        levels.run = [&game] { game.showLevels(); };

    if (game.freeTable()->isOnBoard())
        specOf(specs, "copyCode").run = [&game] { game.copyCode({}); };

    if (game.editor()->mode() != LevelEditor::Closed)
        adaptToEditor(game, specs);
    else if (game.race()->isOnBoard() && !isLevelsScreenShown)
        adaptToRace(game, specs);
    else if (game.freeTable()->isOnBoard() && !isLevelsScreenShown)
        adaptToFreeTable(game, specs);

    for (const char* id : {"makeYourOwn", "newPack", "edit", "addToOwnPack"})
        specOf(specs, id).visible &= !game.player()->hidesEditor();
    for (const char* id : {"share", "worksheet", "results", "savePicture"})
        specOf(specs, id).visible &= !game.player()->hidesFiles();
    disableCoveredCommands(game, specs);
}

CommandSpecs ChipsCommands::playingCommands(ChipsGame& game)
{
    using enum CommandSpec::Section;
    ChipInput* input = game.input();
    const bool forcesQuarterTurns = game.details().hasQuarterTurns;
    return {
        {"daily",
         Puzzle,
         tr("&Daily puzzle"),
         [&game] { game.generator().openDaily(QDate::currentDate()); },
         {Qt::CTRL | Qt::Key_D}},
        {"dice", Puzzle, tr("Roll the d&ice"), [&game] { game.generator().rollDice(); }},
        {"race", Puzzle, tr("Dice race for t&wo"), [&game] { game.showRace(); }, {}, "players"},
        {"freeTable", Puzzle, tr("&Free table"), [&game] { game.showFreeTable(); }, {}, "shapes"},
        {"quarterTurns",
         Options,
         tr("Quarter &turns (90°)"),
         [input] { input->setQuarterTurns(!input->hasQuarterTurns()); },
         {},
         {},
         !forcesQuarterTurns,
         input->hasQuarterTurns() || forcesQuarterTurns},
        {"showGestures",
         Help,
         tr("Show me &how"),
         [&game] { game.demo()->showAgain(); },
         {},
         {},
         game.session()->canAsk()},
    };
}

CommandSpecs ChipsCommands::makingCommands(ChipsGame& game)
{
    using enum CommandSpec::Section;
    LevelEditor* editor = game.editor();
    FreeTableController* table = game.freeTable();
    const bool isLevelsScreenShown = game.setupScreen().isShown();
    const QString editPackText = game.levelList()->isOwnPack() ? tr("&Edit") : tr("&Edit a copy");
    return {
        {"makeYourOwn",
         Making,
         tr("&Make your own"),
         [editor] { editor->editOwnPack(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
         {},
         editor->mode() != LevelEditor::Editing},
        {"newPack", Making, tr("New pac&k"), [editor] { editor->beginPack(); }, {}, "file"},
        {"edit",
         Making,
         isLevelsScreenShown ? editPackText : tr("Open in the &editor"),
         [&game] { game.edit(); },
         {Qt::CTRL | Qt::Key_E},
         "edit"},
        {"addToOwnPack",
         Making,
         tr("&Add to one of your packs…"),
         [&game] { game.chooseOwnPack(); },
         {},
         {},
         !isLevelsScreenShown},
        {"tryIt",
         Making,
         tr("&Try it"),
         [editor] { editor->tryLevel(); },
         {Qt::CTRL | Qt::Key_T},
         {},
         editor->checker()->isSolvable(),
         {},
         editor->mode() == LevelEditor::Editing},
        {"share",
         Sharing,
         tr("Share or &print…"),
         [&game] { game.share(); },
         {Qt::CTRL | Qt::Key_P},
         "share"},
        {"worksheet",
         Sharing,
         tr("Work&sheet"),
         [&game] { game.showWorksheet(); },
         {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
         "print"},
        {"results", Sharing, tr("Res&ults"), [&game] { game.showResults(); }, {}, "table"},
        {"savePicture",
         Sharing,
         tr("Sa&ve picture…"),
         [table] { table->savePicture(); },
         {QKeySequence::Save},
         "picture",
         table->hasFigure(),
         {},
         table->isOnBoard() && !game.session()->isCovered()},
    };
}

CommandSpecs ChipsCommands::styleCommands(ChipsGame& game)
{
    TangramStyleController* styles = game.styleModel();
    const bool isInPlay = game.session()->isUnderWay() && !game.session()->isCovered();
    CommandSpecs specs;
    for (const TangramStyle style : tangramStyles) {
        specs.append({nameOf(style),
                      CommandSpec::Options,
                      TangramStyleController::titleOf(style),
                      [styles, style] { styles->choose(style); },
                      {},
                      nameOf(style),
                      styles->isAvailable() && isInPlay,
                      styles->style() == style,
                      styles->isAvailable()});
    }
    return specs;
}

void ChipsCommands::adaptToEditor(ChipsGame& game, CommandSpecs& specs)
{
    LevelEditor* editor = game.editor();
    const bool isTrying = editor->mode() == LevelEditor::Trying;
    specOf(specs, "newPuzzle").text = isTrying ? tr("Back to the editor") : tr("New level");
    specOf(specs, "newPuzzle").icon = isTrying ? "back" : "plus";
    specOf(specs, "setup").run = [editor] { editor->leave(); };
    specOf(specs, "copyCode").run = [&game, editor] {
        const auto& puzzle = editor->draft().puzzle;
        game.copyCode(puzzle && editor->checker()->isSolvable() ? codeOf(*puzzle) : QString());
    };
    if (isTrying || game.worksheet()->isShown())
        return;
    QUndoStack* history = &editor->document()->history();
    specOf(specs, "newPuzzle").enabled = !editor->document()->isFull();
    specOf(specs, "undo").enabled = history->canUndo();
    specOf(specs, "undo").run = [history] { history->undo(); };
    specOf(specs, "redo").enabled = history->canRedo();
    specOf(specs, "redo").run = [history] { history->redo(); };
}

void ChipsCommands::adaptToRace(ChipsGame& game, CommandSpecs& specs)
{
    specOf(specs, "newPuzzle").text = tr("Give up");
    specOf(specs, "newPuzzle").icon = "flag";
    specOf(specs, "newPuzzle").keys.clear();
    specOf(specs, "newPuzzle").enabled = !game.session()->isCovered();
    // A restart would set the clock back, and Edit, Add and Share would act on the level from
    // before the race.
    for (const char* id : {"restart", "edit", "addToOwnPack", "share"})
        specOf(specs, id).enabled = false;
    specOf(specs, "coach").checked = false;
}

void ChipsCommands::adaptToFreeTable(ChipsGame& game, CommandSpecs& specs)
{
    CommandSpec& makeLevel = specOf(specs, "newPuzzle");
    makeLevel.text = tr("Make it a level");
    makeLevel.icon = "edit";
    makeLevel.keys.clear();
    makeLevel.enabled = game.freeTable()->hasFigure();
    makeLevel.visible = !game.player()->hidesEditor();
    specOf(specs, "restart").text = tr("Clea&r");
    for (const char* id :
         {"hint", "showAnswer", "coach", "showGestures", "edit", "addToOwnPack", "share"})
        specOf(specs, id).visible = false;
}

// Keeps a stray key from acting on the level or the editor that lies behind a dialog, the worksheet
// or the results.
void ChipsCommands::disableCoveredCommands(ChipsGame& game, CommandSpecs& specs)
{
    WorksheetController* worksheet = game.worksheet();
    if (game.hasLevel() && !game.exporter()->isShown() && !game.editor()->packChooser()->isShown()
        && !game.results()->isShown() && !worksheet->isShown())
        return;
    for (CommandSpec& spec : specs)
        spec.enabled &=
            spec.section == CommandSpec::Options || spec.section == CommandSpec::Clipboard;
    if (worksheet->isShown()) {
        specOf(specs, "undo").enabled = worksheet->levels()->canUndo();
        specOf(specs, "undo").run = [worksheet] { worksheet->levels()->undo(); };
        CommandSpec& print = specOf(specs, "share");
        print.text = tr("&Print…");
        print.run = [worksheet] { worksheet->print(); };
        print.enabled = true;
    }
}

} // namespace baibian::chips
