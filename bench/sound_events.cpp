// Plays all four games in the real window with sound, for bench/sound.py to record. For each sound
// it prints the name, the gain, and the time at which the player's action began.

#include "engine/falling/bot.h"
#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/window_driver.h"
#include "timing.h"
#include "widgets/sound_player.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QTest>

using namespace baibian;

namespace {

class SoundTour {
public:
    explicit SoundTour(const Home& home) : m_app(home)
    {
        QObject::connect(m_app.controller().sound(), &SoundController::soundRequested, &m_sounds,
                         [this](const QString& name, qreal gain) {
                             m_sounds.play(name, gain);
                             print("sound " + name + ' ' + QString::number(gain), m_actionBegan);
                         });
        m_app.controller().settings().setValue("volume", SoundController::maxVolume);
        m_sounds.load();
        QTest::qWait(500);
    }

    void playChips()
    {
        chips::ChipInput& input = *m_app.game().input();
        for (const QPointF target : {QPointF(-3, 3), QPointF(3, 3)}) {
            const chips::Point centre = input.shownPose(chips::Ell).centre;
            act([&] { input.grab(chips::Ell, {centre.x, centre.y}); });
            input.dragTo(target);
            act([&] { input.drop(); });
            // These pauses are so long that the audio stream closes, and has to be opened again.
            act([&] { input.turn(1); }, 2300);
            act([&] { input.flip(); }, 2300);
        }
        m_app.session().restart();
        for (const chips::Move& move : chips::adviceFor(m_app.position()).line)
            act([&] { m_app.session().moveChip(move); });
        QTest::qWait(1500);
    }

    void playTictactoe()
    {
        auto& game = m_app.show<tictactoe::TictactoeGame>();
        for (const int cell : {4, 0, 8})
            act([&] { game.mark(cell); });
    }

    // Stacks well until a row is cleared, and then drops every piece unaimed.
    void playFalling()
    {
        using namespace falling;
        FallingSession& session = *m_app.show<FallingGame>().session();
        while (session.isUnderWay()) {
            const Position& position = session.position().own;
            const Piece piece =
                position.stats.rows == 0
                    ? chips::must(bestDrop(position.well(), position.current, visibleRows)).piece
                    : dropped(position.well(), spawned(position.current));
            act([&] { session.commit(Move{piece}, false); });
        }
        QTest::qWait(1500);
    }

    void playSliding(int moves, int pauseMs)
    {
        sliding::SlidingGame& game = m_app.showSliding();
        game.newPuzzle();
        for (int move = 0; move < moves; ++move) {
            const auto slide = [&](sliding::Direction way) { return game.session()->play(way); };
            act([&] { std::ranges::find_if(sliding::directions, slide); }, pauseMs);
        }
    }

    double slowestActionMs() const { return m_slowestActionMs; }

    static void print(const QString& text, qint64 atMs = QDateTime::currentMSecsSinceEpoch())
    {
        QTextStream(stdout) << atMs << ' ' << text << '\n';
    }

private:
    void act(const std::function<void()>& action, int pauseMs = 400)
    {
        m_actionBegan = QDateTime::currentMSecsSinceEpoch();
        m_slowestActionMs = std::max(m_slowestActionMs, millisecondsOf(action));
        QTest::qWait(pauseMs);
    }

    WindowDriver m_app;
    SoundPlayer m_sounds;
    qint64 m_actionBegan = 0;
    double m_slowestActionMs = 0;
};

} // namespace

int main(int argc, char* argv[])
{
    setUpProcess();
    const QApplication application(argc, argv);
    setUpApplication();
    const Home home;
    SoundTour tour(home);
    tour.playChips();
    tour.playTictactoe();
    tour.playFalling();
    tour.playSliding(3, 400);
    SoundTour::print("burst");
    tour.playSliding(100, 10);
    QTest::qWait(2500);
    SoundTour::print("slowest " + QString::number(tour.slowestActionMs()));
    return EXIT_SUCCESS;
}
