#include "support/screens.h"

#include "model/falling/falling_game.h"
#include "model/gomoku/gomoku_game.h"
#include "model/tictactoe/tictactoe_game.h"

#include <QQuickWidget>
#include <QTest>

namespace baibian {
namespace {

using Look = std::function<void(const QString&)>;

void visitHelp(WindowDriver& app, const Look& look)
{
    app.help().setShown(true);
    look(app.controller().current()->id() + "-help");
    app.help().setShown(false);
}

void visitSetup(Game& game, const Look& look)
{
    game.setupScreen().setShown(true);
    look(game.id() + "-setup");
    game.setupScreen().setShown(false);
}

void askForHint(Game& game)
{
    const QString before = game.message();
    game.hint();
    await([&] { return game.message() != before; });
}

void visitChips(WindowDriver& app, const Look& look)
{
    chips::ChipsGame& game = app.game();
    askForHint(game);
    askForHint(game);
    look("chips");
    visitHelp(app, look);
    app.solve();
    look("chips-solved");
    game.showLevels();
    look("chips-levels");
    for (const QString pack : {"first-steps", "dice", "endless", "daily"}) {
        game.levelList()->showPackWithId(pack);
        await([&] { return game.levelList()->packId() == pack; });
        look("chips-levels-" + pack);
    }
    app.goTo("first-steps", 2);
    look("first-steps");
    app.goTo("tangram", 0);
    look("tangram");
    game.share();
    look("share");
    game.exporter()->makeWorksheet();
    await([&] { return game.worksheet()->pageCount() > 0; });
    look("worksheet");
    game.worksheet()->showPicker();
    look("worksheet-picker");
    app.controller().goBack();
    app.controller().goBack();
    game.chooseOwnPack();
    look("pack-chooser");
    app.controller().goBack();
    game.showFreeTable();
    await([&] { return game.freeTable()->isOnBoard(); });
    look("free-table");
    app.goTo("tangram", 0);
    game.edit();
    await([&] { return game.editor()->mode() == chips::LevelEditor::Editing; });
    look("editor-hidden-tangram");
    game.editor()->document()->revealChips();
    look("editor-tangram");
    app.notices().dismiss();
    game.editor()->chipPalette()->chooseSet(0);
    game.editor()->gridEdit()->beginStroke(1, 1);
    look("editor-grid");
}

void visitSliding(WindowDriver& app, const Look& look)
{
    sliding::SlidingGame& game = app.showSliding();
    game.boardChooser()->setEasy(true);
    game.newPuzzle();
    askForHint(game);
    look("sliding");
    visitHelp(app, look);
    visitSetup(game, look);
    app.run("keys");
    look("sliding-keys");
    app.controller().goBack();

    for (const sliding::MethodStage& stage : methodStages(game.session()->position()))
        game.session()->play(stage.moves());
    look("sliding-solved");
    app.run("solves");
    look("sliding-solves");
    game.replayListedSolve(0);
    await([&] { return game.replay()->isShown(); });
    look("sliding-replay");

    app.run("lessons");
    look("sliding-lessons");
    game.chooseLesson(4);
    await([&] { return game.guide()->showsHand(); });
    look("sliding-lesson");
    game.leaveLessons();
    await([&] { return !game.boardChooser()->isInLesson(); });
    game.newPuzzle();
    app.run("teach");
    look("sliding-teach");

    app.controller().openFile(
        fixture("sliding-home-1/data/baibian/sliding/photos/7951af298ae626daed77.jpg"));
    await([&] { return game.cropper()->isShown(); });
    look("sliding-crop");
    app.controller().goBack();
}

void visitTictactoe(WindowDriver& app, const Look& look)
{
    auto& game = app.show<tictactoe::TictactoeGame>();
    for (const int cell : {4, 1, 0, 2})
        game.mark(cell);
    game.session()->setCoaching(true);
    await([&] { return !game.message().isEmpty(); });
    look("tictactoe");
    visitHelp(app, look);
    visitSetup(game, look);
    game.mark(8);
    look("tictactoe-over");
}

void visitGomoku(WindowDriver& app, const Look& look)
{
    auto& game = app.show<gomoku::GomokuGame>();
    game.matchSettings()->setLevel(0);
    for (const int cell : {112, 97, 113, 98, 114, 99})
        game.place(cell);
    askForHint(game);
    look("gomoku");
    visitHelp(app, look);
    visitSetup(game, look);
    for (const int cell : {111, 110, 115})
        game.place(cell);
    look("gomoku-over");
    game.showGames();
    await([&] { return game.gameList()->rowCount() == 1; });
    look("gomoku-games");
    game.reviewListedGame(0);
    await([&] { return !game.review()->moves()->isReviewing(); });
    look("gomoku-review");
    game.showEditor();
    look("gomoku-position");
    game.showPuzzles();
    look("gomoku-puzzles");
    app.controller().goBack();
}

void visitFalling(WindowDriver& app, const Look& look)
{
    auto& game = app.show<falling::FallingGame>();
    const auto open = [&](const QString& mode) {
        game.chooseMode(mode);
        await([&] { return game.modeChooser()->modeName() == mode; });
    };
    const auto visitCommand = [&](const QString& command) {
        app.run(command);
        look("falling-" + command);
        app.controller().goBack();
    };
    open("sprint");
    look("falling");
    visitHelp(app, look);
    visitSetup(game, look);
    visitCommand("keys");

    open("practice");
    await([&] {
        game.pressKey(Qt::Key_Space, 0, false);
        game.releaseKey(Qt::Key_Space, 0);
        return game.session()->phase() == Session::Finished;
    });
    look("falling-over");
    for (const QString command : {"results", "replay", "edit", "puzzles"})
        visitCommand(command);

    game.choosePuzzle(40);
    await([&] { return game.openPuzzleIndex() == 40; });
    askForHint(game);
    look("falling-puzzle");

    open("versus");
    game.modeChooser()->setForTwo(true);
    game.modeChooser()->setHandicap(1);
    look("falling-match");
    game.beginMatch();
    game.loop()->pause();
    look("falling-versus");
}

void visitPlayers(WindowDriver& app, const Look& look)
{
    AppController& controller = app.controller();
    controller.showHome();
    await([&] { return controller.progress()->isReady(); });
    look("home");
    controller.showProgress();
    await([&] { return controller.progress()->isReady(); });
    look("progress");
    Player& second = app.players().add({"小明", "fox"});
    controller.showPlayers();
    look("players");
    PlayerEditor& editor = *controller.playerEditor();
    editor.editNew();
    look("player-new");
    controller.goBack();
    editor.edit(&second);
    look("player-sum");
    editor.setProperty("isSumAnswered", true);
    look("player-grown-up");
    controller.showGame(&app.game());
    app.goTo("classic", 0);
    app.game().showResults();
    await([&] { return app.game().results()->rowCount() == 2; });
    look("results");
    app.game().showRace();
    look("race");
    app.game().race()->startTurn();
    look("race-turn");
}

} // namespace

void visitEveryScreen(WindowDriver& app, const Look& look)
{
    for (const auto visit :
         {visitChips, visitSliding, visitTictactoe, visitGomoku, visitFalling, visitPlayers}) {
        visit(app, [&](const QString& name) {
            app.window().view()->grabFramebuffer();
            look(name);
        });
    }
}

} // namespace baibian
