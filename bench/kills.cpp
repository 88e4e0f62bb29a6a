// Kills a playing program at random moments from its start on, and measures how old the saves that
// it left are. The program is this one: the real window with a player that reports what it sees.

#include "files/core/puzzle_code.h"
#include "model/falling/falling_game.h"
#include "model/games.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/sandbox.h"
#include "widgets/main_window.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QProcess>
#include <QTextStream>

using namespace baibian;

namespace {

constexpr int tickMs = 20;

// The state of one saved thing, such as a game or its records, at one moment.
struct Observation {
    qint64 atMs = 0;
    QString state; // This text changes with every move.
    qint64 clockMs = 0;
};
using Observations = QMap<QString, Observation>;

qint64 nowMs()
{
    return QDateTime::currentMSecsSinceEpoch();
}

chips::LevelEditor& editorOf(AppController& app)
{
    return *qobject_cast<chips::ChipsGame*>(app.games().first())->editor();
}

void openAll(AppController& app, bool inEditor)
{
    if (inEditor) {
        await([&] { return editorOf(app).mode() == chips::LevelEditor::Editing; });
        return;
    }
    for (Game* game : app.games()) {
        app.setCurrent(game);
        await([&] { return game->session()->phase() != Session::Loading; });
    }
}

Observations lookAt(AppController& app, bool inEditor)
{
    if (inEditor)
        return {{"editor", {nowMs(), '_' + editorOf(app).document()->levelName()}}};
    Observations all;
    for (Game* game : app.games()) {
        const Session& session = *game->session();
        // A game without a move may get a new puzzle at the next start, so its puzzle is not
        // compared.
        const QString puzzle = session.moves() > 0 ? session.puzzleCode() : QString();
        all[game->id()] = {nowMs(),
                           QString::number(session.moves()) + ',' + puzzleKey(puzzle.toStdString()),
                           session.time().count()};
        const qsizetype records = session.records().all(session.recordKey()).size();
        all[game->id() + "-records"] = {nowMs(), QString::number(records)};
    }
    return all;
}

void makeMove(Game* game, Random& random)
{
    if (!game->session()->isUnderWay()) {
        game->newPuzzle();
    } else if (auto* table = qobject_cast<chips::ChipsGame*>(game)) {
        table->session()->play({chips::Move::Kind::Drop,
                                random.below(table->session()->position().chipCount()),
                                {{random.below(60) / 10.0, 3}}});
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

// Plays random moves in one game after another, and sometimes only lets the clock run.
int playUntilKilled(const StorageFolders& folders, bool inEditor)
{
    AppController app(folders, makeGames);
    MainWindow window(app);
    window.show();
    openAll(app, inEditor);

    Random random(nowMs());
    qint64 movesEnd = 0;
    qint64 restEnd = 0;
    QTimer timer;
    timer.callOnTimeout([&] {
        if (inEditor) {
            editorOf(app).document()->setLevelName(QString::number(nowMs()));
        } else if (nowMs() > restEnd) {
            app.setCurrent(app.games().at(random.below(static_cast<int>(gameIds().size()))));
            movesEnd = nowMs() + 100 + random.below(400);
            restEnd = movesEnd + (random.below(3) == 0 ? 1200 : 0);
        } else if (nowMs() < movesEnd) {
            makeMove(app.current(), random);
        }
        QTextStream out(stdout);
        const Observations all = lookAt(app, inEditor);
        for (const auto [name, seen] : all.asKeyValueRange())
            out << name << ' ' << seen.atMs << ' ' << seen.state << ' ' << seen.clockMs << '\n';
    });
    timer.start(tickMs);
    return QApplication::exec();
}

// Returns how long before the kill the saved state was current, or std::nullopt if it never was.
std::optional<qint64> ageOf(const Observation& found, const QList<Observation>& log,
                            qint64 killedAt)
{
    const auto last = std::ranges::find_if(log.rbegin(), log.rend(), [&](const Observation& seen) {
        return seen.state == found.state && seen.clockMs <= found.clockMs + tickMs;
    });
    if (last == log.rend())
        return std::nullopt;
    return last == log.rbegin() ? 0 : killedAt - last.base()->atMs;
}

// A player's folders, and what they held after the program was last killed.
class KilledPlayer {
public:
    explicit KilledPlayer(bool inEditor) : m_inEditor(inEditor)
    {
        Sandbox app(m_home);
        app.controller().settings().setValue("tictactoe/board", "6x6-4");
        app.controller().settings().setValue("falling/mode", "marathon");
        if (inEditor) {
            editorOf(app.controller()).beginPack();
            editorOf(app.controller()).document()->setLevelName("first");
        }
        m_before = reopen(app);
    }

    /// Kills the program after the delay, and returns the age of the oldest save, or what went
    /// wrong.
    Result<qint64, QString> killAfter(int delayMs)
    {
        QProcess player;
        player.start(
            QCoreApplication::applicationFilePath(),
            {foldersOf(m_home).data, foldersOf(m_home).settings, m_inEditor ? "editor" : ""});
        if (player.waitForFinished(delayMs))
            return QString("the player ended by itself");
        player.kill();
        const qint64 killedAt = nowMs();
        player.waitForFinished();

        QMap<QString, QList<Observation>> logs;
        for (const auto [name, seen] : m_before.asKeyValueRange())
            logs[name].append(seen);
        while (player.canReadLine()) {
            const QStringList words = QString::fromUtf8(player.readLine().trimmed()).split(' ');
            logs[words[0]].append({words[1].toLongLong(), words[2], words[3].toLongLong()});
        }

        Sandbox app(m_home);
        m_before = reopen(app);
        if (!app.notices().text().isEmpty())
            return app.notices().text();
        qint64 oldest = 0;
        for (const auto [name, found] : m_before.asKeyValueRange()) {
            const auto age = ageOf(found, logs[name], killedAt);
            if (!age)
                return name + " is in a state that it was never in";
            oldest = std::max(oldest, *age);
        }
        return oldest;
    }

private:
    Observations reopen(Sandbox& app) const
    {
        app.controller().setWindowActive(false); // This keeps the clocks from running on.
        openAll(app.controller(), m_inEditor);
        return lookAt(app.controller(), m_inEditor);
    }

    bool m_inEditor;
    Home m_home;
    Observations m_before;
};

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 4)
        return playUntilKilled({arguments[1], arguments[2]}, arguments[3] == "editor");

    constexpr int promisedMs = 500;
    const int kills = arguments.value(1, "200").toInt();
    KilledPlayer player(false);
    KilledPlayer author(true);
    Random random(1);
    qint64 oldest = 0;
    for (int kill = 1; kill <= kills; ++kill) {
        const auto age = (kill % 5 == 0 ? author : player).killAfter(1 + random.below(2500));
        if (!age) {
            QTextStream(stdout) << "kill " << kill << ": " << age.error() << '\n';
            return EXIT_FAILURE;
        }
        oldest = std::max(oldest, *age);
    }
    QTextStream(stdout) << kills << " kills: every save opened, at most " << oldest << " ms old\n";
    return oldest <= promisedMs ? EXIT_SUCCESS : EXIT_FAILURE;
}
