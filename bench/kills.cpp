// Kills a playing program at random moments, and measures how old the save that it left is. The
// program is this one: the real window with a player that reports each move.

#include "files/core/puzzle_code.h"
#include "model/falling/falling_game.h"
#include "model/games.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/sandbox.h"
#include "widgets/main_window.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTextStream>

using namespace baibian;

namespace {

constexpr int activities = 5; // The four games, and then the editor.

qint64 nowMs()
{
    return QDateTime::currentMSecsSinceEpoch();
}

chips::Editor& editorOf(Shell& shell)
{
    return *qobject_cast<chips::ChipsGame*>(shell.games().first())->editor();
}

// Differs from one move to the next.
QString stateOf(Shell& shell, int activity)
{
    return activity == 4 ? '_' + editorOf(shell).workbook()->levelName()
                         : QString::number(shell.current()->session()->moves()) + ','
                               + puzzleKey(shell.current()->session()->puzzleCode().toStdString());
}

void makeMove(Game* game, Random& random)
{
    if (!game->session()->isUnderWay()) {
        game->newPuzzle();
    } else if (auto* table = qobject_cast<chips::ChipsGame*>(game)) {
        table->session()->play(
            {chips::Move::Kind::Drop, random.below(7), {{random.below(60) / 10.0, 3}}});
    } else if (auto* tiles = qobject_cast<sliding::SlidingGame*>(game)) {
        tiles->session()->play(sliding::directions.at(random.below(4)));
    } else if (auto* marks = qobject_cast<tictactoe::TictactoeGame*>(game)) {
        marks->mark(random.below(marks->columns() * marks->rows()));
    } else if (auto* blocks = qobject_cast<falling::FallingGame*>(game)) {
        const Qt::Key key =
            std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space}.at(random.below(4));
        blocks->pressKey(key, 0, false);
        blocks->releaseKey(key, 0);
    }
}

int playUntilKilled(const Folders& folders, int activity)
{
    Shell shell(folders, makeGames);
    MainWindow window(shell);
    window.show();
    shell.settings().setValue("tictactoe/board", "20x20-6");
    shell.settings().setValue("falling/mode", "practice");
    shell.setCurrent(shell.games().at(activity % 4));
    await([&] {
        return shell.current()->session()->phase() != Session::Loading && window.view() != nullptr;
    });
    if (activity == 4)
        editorOf(shell).beginPack();
    else if (activity == 0)
        editorOf(shell).close();
    if (activity == 0)
        qobject_cast<chips::ChipsGame*>(shell.current())->gallery()->choose(0);

    QTimer timer;
    timer.callOnTimeout([&, random = Random(nowMs()), state = stateOf(shell, activity)]() mutable {
        if (activity == 4)
            editorOf(shell).workbook()->setLevelName(QString::number(nowMs()));
        else
            makeMove(shell.current(), random);
        if (std::exchange(state, stateOf(shell, activity)) != stateOf(shell, activity))
            QTextStream(stdout) << nowMs() << ' ' << state << Qt::endl;
    });
    timer.start(20);
    return QApplication::exec();
}

// For how long the state that is found had been out of date. Nothing if it never existed, or if the
// player did not play.
std::optional<qint64> ageAfterKill(const Home& home, int activity, int delayMs)
{
    QProcess player;
    player.start(QCoreApplication::applicationFilePath(),
                 {home.folders().data, home.folders().settings, QString::number(activity)});
    constexpr int movesToWarmUp = 3;
    for (int move = 0; move < movesToWarmUp; ++move) {
        if (!player.waitForReadyRead())
            return std::nullopt;
    }
    if (player.waitForFinished(delayMs))
        return std::nullopt;
    player.kill();
    const qint64 killedAt = nowMs();
    player.waitForFinished();

    Sandbox app(home);
    if (activity == 4)
        await([&] { return editorOf(app.shell()).mode() == chips::Editor::Editing; });
    if (!app.notices().text().isEmpty())
        return std::nullopt;
    const QStringList log =
        QString::fromUtf8(player.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    const qsizetype found = log.lastIndexOf(
        QRegularExpression("\\d+ " + QRegularExpression::escape(stateOf(app.shell(), activity))));
    if (found < 0)
        return std::nullopt;
    return found + 1 == log.size() ? 0 : killedAt - log[found + 1].section(' ', 0, 0).toLongLong();
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 4)
        return playUntilKilled({arguments[1], arguments[2]}, arguments[3].toInt());

    constexpr int promisedMs = 500;
    const int kills = arguments.value(1, "200").toInt();
    const Home home;
    Random random(1);
    qint64 oldest = 0;
    for (int kill = 0; kill < kills; ++kill) {
        const auto age = ageAfterKill(home, kill % activities, promisedMs + 50 + random.below(500));
        if (!age) {
            QTextStream(stdout) << "kill " << kill + 1
                                << " left a save that was damaged, or none\n";
            return EXIT_FAILURE;
        }
        oldest = std::max(oldest, *age);
    }
    QTextStream(stdout) << kills << " kills: every save opened, at most " << oldest << " ms old\n";
    return oldest <= promisedMs ? EXIT_SUCCESS : EXIT_FAILURE;
}
