// Kills a playing program at random moments from its start on, and measures how old the saves that
// it left are. The program is this one: the real window with a player that reports what it sees.

#include "files/core/puzzle_code.h"
#include "model/falling/falling_game.h"
#include "model/games.h"
#include "model/gomoku/gomoku_game.h"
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

// What the killed program is doing: playing all games, editing a level, or playing tic-tac-toe
// while players are switched, reset and imported.
enum class Work { Playing, Editing, ChangingPlayers };
constexpr int lastFamilyNumber = 2; // The players with higher numbers have been imported.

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

void openAll(AppController& app, Work work)
{
    if (work == Work::Editing) {
        await([&] { return editorOf(app).mode() == chips::LevelEditor::Editing; });
        return;
    }
    for (Game* game : app.games()) {
        app.setCurrent(game);
        await([&] { return game->session()->phase() != Session::Loading; });
    }
}

Observations lookAt(AppController& app, Work work)
{
    if (work == Work::Editing)
        return {{"editor", {nowMs(), '_' + editorOf(app).document()->levelName()}}};
    Observations all;
    for (Game* game : app.games()) {
        if (work == Work::ChangingPlayers && game->id() != "tictactoe")
            continue;
        const QString name = game->id() + QString::number(app.players()->current()->number());
        const Session& session = *game->session();
        // A game without a move may get a new puzzle at the next start, so its puzzle is not
        // compared.
        const QString puzzle = session.moves() > 0 ? session.puzzleCode() : QString();
        all[name] = {nowMs(),
                     QString::number(session.moves()) + ',' + puzzleKey(puzzle.toStdString()),
                     session.time().count()};
        const qsizetype records = session.records().all(session.recordKey()).size();
        all[name + "-records"] = {nowMs(), QString::number(records)};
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
    } else if (auto* stones = qobject_cast<gomoku::GomokuGame*>(game)) {
        stones->place(random.below(stones->points()->rowCount()));
    } else if (auto* blocks = qobject_cast<falling::FallingGame*>(game)) {
        const Qt::Key key =
            std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Space}.at(random.below(4));
        blocks->pressKey(key, 0, false);
        blocks->releaseKey(key, 0);
    }
}

void report(const Observations& all)
{
    QTextStream out(stdout);
    for (const auto [name, seen] : all.asKeyValueRange())
        out << name << ' ' << nowMs() << ' ' << seen.state << ' ' << seen.clockMs << '\n';
}

QString exportPathOf(const StorageFolders& folders)
{
    return folders.settings + "/export.baibian-players";
}

// Switches, resets or imports a player. A reset is reported beforehand, because it reaches the disk
// before the games are open again.
void changePlayers(AppController& app, const StorageFolders& folders, Random& random)
{
    PlayerPickerController& manager = *app.playerManager();
    const auto carryOut = [&] {
        QCoreApplication::sendPostedEvents(&manager);
        openAll(app, Work::ChangingPlayers);
    };
    const int dice = random.below(4);
    if (app.importer().isBusy())
        return;
    if (dice == 0) {
        app.openPlayersFile(exportPathOf(folders));
    } else if (dice == 1) {
        const Observations before = lookAt(app, Work::ChangingPlayers);
        Observations blank = before;
        for (auto [name, seen] : blank.asKeyValueRange())
            seen = {0, name.endsWith("-records") ? "0" : "0," + puzzleKey({})};
        report(blank);
        manager.reset(app.players()->current());
        carryOut();
        if (random.below(3) == 0)
            return;
        report(before);
        manager.undo();
        carryOut();
    } else {
        manager.choose(app.players()->all().at(random.below(lastFamilyNumber)));
        carryOut();
    }
}

// Plays random moves in one game after another, and sometimes only lets the clock run.
int playUntilKilled(const StorageFolders& folders, Work work)
{
    AppController app(folders, makeGames);
    MainWindow window(app);
    window.show();
    openAll(app, work);

    Random random(nowMs());
    qint64 movesEnd = 0;
    qint64 restEnd = 0;
    QTimer timer;
    timer.callOnTimeout([&] {
        if (work == Work::Editing) {
            editorOf(app).document()->setLevelName(QString::number(nowMs()));
        } else if (work == Work::ChangingPlayers && random.below(8) == 0) {
            changePlayers(app, folders, random);
        } else if (work == Work::ChangingPlayers) {
            app.showGame(app.games().at(gameIds().indexOf("tictactoe")));
            makeMove(app.current(), random);
        } else if (nowMs() > restEnd) {
            app.setCurrent(app.games().at(random.below(static_cast<int>(gameIds().size()))));
            movesEnd = nowMs() + 100 + random.below(400);
            restEnd = movesEnd + (random.below(3) == 0 ? 1200 : 0);
        } else if (nowMs() < movesEnd) {
            makeMove(app.current(), random);
        }
        report(lookAt(app, work));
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
    explicit KilledPlayer(Work work) : m_work(work)
    {
        Sandbox app(m_home);
        if (work == Work::Playing) {
            app.controller().settings().setValue("tictactoe/board", "6x6-4");
            app.controller().settings().setValue("falling/mode", "marathon");
            // Two people play gomoku, since the computer would also move while a save is checked.
            app.controller().settings().setValue("gomoku/opponent", "0");
        } else if (work == Work::ChangingPlayers) {
            app.show<tictactoe::TictactoeGame>().mark(4);
            const QString file = exportPathOf(foldersOf(m_home));
            await([&] { return QFileInfo(file).dir().exists(); });
            app.controller().playerTransfer()->exportTo(file, app.players().current());
            await([&] { return QFile::exists(file); });
            app.players().add({});
        } else {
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
        player.start(QCoreApplication::applicationFilePath(),
                     {foldersOf(m_home).data, foldersOf(m_home).settings,
                      QString::number(static_cast<int>(m_work))});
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
        // A change of player would clear a notice, so the notices are watched from the start.
        QString notice = app.notices().text();
        const QObject receiver;
        QObject::connect(&app.notices(), &Notices::changed, &receiver,
                         [&] { notice += app.notices().text(); });
        m_before = reopen(app);
        if (!importsAreWhole(app))
            return QString("an imported player is incomplete");
        if (!notice.isEmpty())
            return notice;
        qint64 oldest = 0;
        for (const auto [name, found] : m_before.asKeyValueRange()) {
            const auto age = ageOf(found, logs[name], killedAt);
            if (!age)
                return QString("%1 is in the state %2, which it was never in; its last was %3")
                    .arg(name, found.state, logs[name].value(logs[name].size() - 1).state);
            oldest = std::max(oldest, *age);
        }
        return oldest;
    }

private:
    Observations reopen(Sandbox& app) const
    {
        app.controller().setWindowActive(false); // This keeps the clocks from running on.
        Observations all;
        for (Player* player : app.players().all().mid(0, lastFamilyNumber)) {
            app.switchTo(*player);
            openAll(app.controller(), m_work);
            all.insert(lookAt(app.controller(), m_work));
        }
        return all;
    }

    // Checks that every imported player has the exported move, and then removes them.
    static bool importsAreWhole(Sandbox& app)
    {
        const QList<Player*> imported = app.players().all().mid(lastFamilyNumber);
        return std::ranges::all_of(imported, [&](Player* player) {
            app.switchTo(*player);
            const bool isWhole = app.show<tictactoe::TictactoeGame>().session()->moves() == 1
                                 && player->name().startsWith("Player 1");
            app.switchTo(*app.players().all().first());
            app.players().setRemoved(*player, true);
            return isWhole;
        });
    }

    Work m_work;
    Home m_home;
    Observations m_before;
};

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    setUpProcess();
    const QApplication application(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 4)
        return playUntilKilled({arguments[1], arguments[2]},
                               static_cast<Work>(arguments[3].toInt()));

    constexpr int promisedMs = 500;
    const int kills = arguments.value(1, "200").toInt();
    KilledPlayer player(Work::Playing);
    KilledPlayer author(Work::Editing);
    KilledPlayer family(Work::ChangingPlayers);
    const std::array turns{&player, &family, &player, &family, &author};
    Random random(1);
    qint64 oldest = 0;
    for (int kill = 1; kill <= kills; ++kill) {
        const auto age = turns.at(kill % turns.size())->killAfter(1 + random.below(2500));
        if (!age) {
            QTextStream(stdout) << "kill " << kill << ": " << age.error() << '\n';
            return EXIT_FAILURE;
        }
        oldest = std::max(oldest, *age);
    }
    QTextStream(stdout) << kills << " kills: every save opened, at most " << oldest << " ms old\n";
    return oldest <= promisedMs ? EXIT_SUCCESS : EXIT_FAILURE;
}
