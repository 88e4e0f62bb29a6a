#include "model/sliding/sliding_commands.h"

#include "model/sliding/sliding_game.h"

namespace baibian::sliding {

void SlidingCommands::define(SlidingGame& game, CommandSpecs& specs)
{
    const auto lesson = game.boardChooser()->lesson();
    CommandSpec& next = specOf(specs, "newPuzzle");
    next.text = tr("Shuffle");
    next.icon = lesson ? "next" : "shuffle";
    if (lesson)
        next.text = *lesson + 1 < Lessons::count ? tr("Next lesson") : tr("Free play");
    specOf(specs, "setup").text = tr("&Picture and size");
    specOf(specs, "setup").icon = "picture";
    specOf(specs, "coach").visible = !lesson;
    specs << playingCommands(game) << helpCommands(game) << optionCommands(game);

    // A letter that the player has given to the board is taken from the menus.
    for (CommandSpec& spec : specs)
        spec.keys.removeIf(
            [&](const QKeySequence& keys) { return game.usesKey(keys[0].toCombined()); });
}

CommandSpecs SlidingCommands::playingCommands(SlidingGame& game)
{
    BoardChooser& chooser = *game.boardChooser();
    const SlidingSession& session = *game.session();
    const bool isOpen = session.phase() != Session::Loading;
    return {{.id = "nextBoard",
             .text = tr("Next &board"),
             .run = [&] { game.playNextImported(); },
             .keys = {Qt::CTRL | Qt::Key_B},
             .icon = "next",
             .visible = chooser.hasImportedList()},
            {.id = "pause",
             .text = game.isPaused() ? tr("Res&ume") : tr("Pa&use"),
             .run = [&] { game.setPaused(!game.isPaused()); },
             .keys = {Qt::Key_P},
             .icon = game.isPaused() ? "play" : "pause",
             .enabled = session.isUnderWay()},
            {.id = "lessons",
             .text = tr("&Lessons"),
             .run = [&] { game.lessonsScreen().raise(); },
             .icon = "sprout",
             .enabled = isOpen},
            {.id = "leaveLessons",
             .text = tr("&Free play"),
             .run = [&] { game.leaveLessons(); },
             .icon = "picture",
             .visible = chooser.isInLesson()},
            {.id = "solves",
             .text = tr("&Solves"),
             .run = [&] { game.solves()->show(); },
             .icon = "chart",
             .enabled = isOpen,
             .visible = !chooser.isInLesson()},
            {.id = "replay",
             .text = tr("Watch the repla&y"),
             .run = [&] { game.replay()->show(session.finishedRecord().value_or(Record())); },
             .icon = "play",
             .enabled = session.finishedRecord().has_value(),
             .visible = !chooser.isInLesson()},
            {.id = "keys",
             .text = tr("&Keys and timing"),
             .run = [&] { game.keysScreen().raise(); },
             .keys = {Qt::CTRL | Qt::Key_K},
             .icon = "keys"}};
}

CommandSpecs SlidingCommands::helpCommands(SlidingGame& game)
{
    const auto chooseHelp = [&game](bool teaches) {
        return [&game, teaches] {
            game.guide()->setPreferred(teaches);
            game.hint();
        };
    };
    const bool canChoose =
        game.session()->phase() != Session::Loading && !game.session()->isCovered();
    const bool isLesson = game.boardChooser()->isInLesson();
    return {{.id = "teach",
             .section = CommandSpec::Help,
             .text = tr("&Teach me"),
             .run = chooseHelp(true),
             .enabled = canChoose,
             .visible = !isLesson},
            {.id = "shortest",
             .section = CommandSpec::Help,
             .text = tr("Shortest &way"),
             .run = chooseHelp(false),
             .enabled = canChoose,
             .visible = !isLesson}};
}

CommandSpecs SlidingCommands::optionCommands(SlidingGame& game)
{
    const auto option = [](const char* id, const QString& text, bool isOn,
                           const std::function<void(bool)>& set) {
        return CommandSpec{.id = id,
                           .section = CommandSpec::Options,
                           .text = text,
                           .run = [=] { set(!isOn); },
                           .checked = isOn};
    };
    BoardChooser& chooser = *game.boardChooser();
    TilePicture& picture = *game.tilePicture();
    CommandSpecs specs{option("easy", tr("&Easy shuffle"), chooser.isEasy(),
                              [&](bool on) { chooser.setEasy(on); }),
                       option("numbers", tr("&Numbers"), picture.showsNumbers(),
                              [&](bool on) { picture.setNumbers(on); }),
                       option("hover", tr("&Move on hover"), game.movesOnHover(),
                              [&](bool on) { game.setMovesOnHover(on); }),
                       option("invert", tr("Keys move the blank"), game.keymap()->isInverted(),
                              [&](bool on) { game.keymap()->setInverted(on); }),
                       option("firstMove", tr("Start the clock on the first move"),
                              chooser.waitsForFirstMove(),
                              [&](bool on) { chooser.setWaitsForFirstMove(on); })};
    specOf(specs, "numbers").keys = {Qt::Key_N};
    specOf(specs, "numbers").enabled = !picture.isPlain() && !game.guide()->isGuiding();
    return specs;
}

} // namespace baibian::sliding
