// Stages the README's pictures in the real window.
// Usage: take_screenshots SCREENSHOT-FOLDER ANIMATION-FRAME-FOLDER

#include "engine/chips/solutions.h"
#include "engine/falling/bot.h"
#include "engine/sliding/shuffle.h"
#include "model/falling/falling_game.h"
#include "model/gomoku/gomoku_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "readme_animation.h"
#include "support/chips_examples.h"
#include "support/falling_player.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QTest>

#include <ranges>

namespace baibian {
namespace {

void awaitAdvice(Game& game, const std::function<void()>& ask)
{
    const EventLog advised(*game.session(), GameEvent::Advised);
    ask();
    await([&] { return !advised.isEmpty(); });
}

void playFirstChips(WindowDriver& app, int count)
{
    const std::vector<chips::Move> line = chips::adviceFor(app.position()).line;
    for (const chips::Move& move : std::span(line).first(count))
        app.session().play(move);
}

void stageLevels(WindowDriver& app)
{
    for (int level = 0; level < 11; ++level) {
        app.goTo("first-steps", level);
        app.session().takeOver();
        app.session().clock().reset(std::chrono::seconds(9 + 7 * (level % 4) + level));
        app.solve();
    }
    app.goTo("first-steps", 11);
    app.game().showLevels();
}

void stageHome(WindowDriver& app)
{
    app.players().current()->setProfile({"Fox", "fox"});
    app.players().add({"Owl", "owl"});
    stageLevels(app);
    app.goTo("classic", 4);
    playFirstChips(app, 4);
    Random random(3);
    app.showSliding().session()->begin(sliding::lightlyShuffled({4, 4}, random));
    for (const int cell : {4, 0, 2})
        app.show<tictactoe::TictactoeGame>().mark(cell);
    auto& stones = app.show<gomoku::GomokuGame>();
    stones.matchSettings()->setLevel(0);
    for (const int cell : {112, 98, 96, 128, 113, 111, 97, 81, 127})
        stones.place(cell);
    app.controller().showGame(&app.game());
    app.controller().showHome();
}

void stageTangram(WindowDriver& app)
{
    app.goTo("tangram", 3);
    playFirstChips(app, 4);
    chips::Move askew = chips::adviceFor(app.position()).line.front();
    askew.pose = askew.pose.turned(chips::eighthTurn);
    app.session().play(askew);
}

void stageEditor(WindowDriver& app)
{
    app.game().showLevels();
    app.game().edit();
    const chips::LevelChecker& checker = *app.game().editor()->checker();
    await([&] { return app.game().editor()->mode() == chips::LevelEditor::Editing; });
    app.game().editor()->document()->setPackName("Week 1");
    app.game().editor()->document()->setCurrent(4);
    await([&] { return checker.solutionCount().has_value(); });
}

void stageSliding(WindowDriver& app)
{
    sliding::SlidingGame& game = app.showSliding();
    Random random(3);
    game.session()->begin(sliding::shuffled({4, 4}, random));
    for (const auto& stage : methodStages(game.session()->position()) | std::views::take(2))
        game.session()->play(stage.moves());
    game.session()->clock().reset(std::chrono::seconds(14));
    app.run("teach");
}

void stageTictactoe(WindowDriver& app)
{
    auto& game = app.show<tictactoe::TictactoeGame>();
    for (const int cell : {4, 1})
        game.mark(cell);
    awaitAdvice(game, [&] { game.session()->setCoaching(true); });
}

void stageGomoku(WindowDriver& app)
{
    auto& game = app.show<gomoku::GomokuGame>();
    gomoku::GameRecord record;
    inarow::BestMoveFinder finder(4);
    SearchBudget unlimited;
    while (!record.end().isFinished())
        record.moves.push_back(gomoku::moveAtLevel(
            record.end(), record.moves.size() % 2 == 0 ? 3 : 4, finder, unlimited));
    game.review()->show({record});
    await([&] { return !game.review()->moves()->isReviewing(); });
}

void stageFalling(falling::FallingPlayer<WindowDriver>& app)
{
    using namespace falling;
    constexpr int pieces = 34;
    GameState match = GameState::newMatch(7, {.computerLevel = 3});
    // The computer stacks the pieces, and some are dropped unaimed to leave rough stacks.
    for (int piece = 1; piece <= pieces; ++piece) {
        for (const Side side : sides) {
            const Well well = match.position(side).well();
            const PieceKind kind = match.position(side).current;
            const bool isAimed = piece % (side == Side::Own ? 9 : 5) != 0;
            const Move move{.piece = isAimed ? chips::must(bestDrop(well, kind, visibleRows)).piece
                                             : dropped(well, spawned(kind)),
                            .keys = 3 + piece % 2};
            match = chips::must(match.after({move, side}));
        }
    }
    app.choose("versus");
    app.play(match);
    app.attempt().clock().reset(std::chrono::seconds(pieces + 4));
    app.pass(400);
}

void drawWorksheet(const QString& path)
{
    const Home home;
    Sandbox app(home);
    app.game().showWorksheet();
    chips::WorksheetController& builder = *app.game().worksheet();
    builder.settings()->setProperty("title", "Monday’s puzzles");
    builder.settings()->setProperty("isColored", true);
    for (const int level : {0, 1, 2, 4})
        builder.picker()->toggle(level);
    await([&] { return builder.pageCount() > 0; });

    constexpr qreal pixelsPerMillimetre = 3;
    QImage page((builder.paperSize() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setPen(Qt::lightGray);
    painter.drawRect(page.rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    builder.preview()->drawPage(painter, 0);
    if (!page.save(path))
        qFatal("%s could not be written", qPrintable(path));
}

template <class Driver>
void takeScreenshot(const QString& path, void (*stage)(Driver&))
{
    const Home home;
    Driver app(home);
    stage(app);
    app.notices().clearTransient();
    app.game().demo()->stop();
    QTest::qWait(1200); // This lets the animations finish.
    if (!app.window().grab().save(path))
        qFatal("%s could not be written", qPrintable(path));
}

} // namespace
} // namespace baibian

int main(int argc, char* argv[])
{
    using namespace baibian;
    setUpProcess();
    const QApplication application(argc, argv);
    setUpApplication();
    const QString folder = QCoreApplication::arguments().value(1, ".");
    saveAnimationFrames(QCoreApplication::arguments().value(2, "."));
    takeScreenshot(folder + "/home.png", stageHome);
    takeScreenshot(folder + "/levels.png", stageLevels);
    takeScreenshot(folder + "/tangram.png", stageTangram);
    takeScreenshot(folder + "/editor.png", stageEditor);
    takeScreenshot(folder + "/sliding.png", stageSliding);
    takeScreenshot(folder + "/tictactoe.png", stageTictactoe);
    takeScreenshot(folder + "/gomoku.png", stageGomoku);
    takeScreenshot(folder + "/falling.png", stageFalling);
    drawWorksheet(folder + "/worksheet.png");
    return EXIT_SUCCESS;
}
