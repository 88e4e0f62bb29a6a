#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/falling_examples.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/sound_mixer.h"
#include "widgets/start_up.h"

#include <QMetaEnum>

namespace baibian {

class TestSound : public QObject {
    Q_OBJECT

    /// Collects the names of the sounds that are requested.
    class SoundLog {
    public:
        explicit SoundLog(Sandbox& app)
        {
            connect(app.controller().sound(), &SoundController::soundRequested, &m_receiver,
                    [this](const QString& name) { m_names.append(name); });
        }
        QString take() { return std::exchange(m_names, {}).join(' '); }

    private:
        QObject m_receiver;
        QStringList m_names;
    };

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void everySoundHasItsFile()
    {
        QStringList files{"win.wav", "end.wav"};
        for (int action = 1; action < QMetaEnum::fromType<GameEvent::Action>().keyCount(); ++action)
            files << SoundController::soundOf({.action = GameEvent::Action(action)}) + ".wav";
        files.sort();
        QCOMPARE(QDir(fixture("../../data/sounds")).entryList(QDir::Files), files);
    }

    void eachGestureOfChipsIsHeardOnce()
    {
        const Home home;
        Sandbox app(home);
        SoundLog log(app);
        chips::ChipInput& input = app.input();
        const auto dragTo = [&](chips::Point point) {
            const chips::Point centre = input.shownPose(chips::Ell).centre;
            input.grab(chips::Ell, {centre.x, centre.y});
            input.dragTo({point.x, point.y});
            input.drop();
        };
        dragTo({-3, 3});
        input.turn(1);
        input.flip();
        QCOMPARE(log.take(), "pickup putdown turn flip");
        dragTo({3, 3});
        QCOMPARE(log.take(), "pickup refuse");
        app.session().restart();
        for (const chips::Move& move : chips::adviceFor(app.position()).line)
            app.session().moveChip(move);
        QCOMPARE(log.take(), QString("seat ").repeated(8) + "win");
    }

    void theOtherGamesAreHeardToo()
    {
        const Home home;
        Sandbox app(home);
        SoundLog log(app);
        app.showSliding().newPuzzle();
        QVERIFY(std::ranges::any_of(sliding::directions, [&](sliding::Direction direction) {
            return app.sliding().session()->play(direction);
        }));
        app.show<tictactoe::TictactoeGame>().mark(4);
        QCOMPARE(log.take(), "slide mark");

        falling::FallingSession& blocks = *app.show<falling::FallingGame>().session();
        while (blocks.isUnderWay())
            blocks.commit(falling::plainDrop(blocks.position().own), false);
        QVERIFY(QRegularExpression("^(lock )+warn (lock )+end$").match(log.take()).hasMatch());
    }

    void muteIsOneKeyOrOneClickAndBelongsToThePlayer()
    {
        const Home home;
        WindowDriver app(home);
        SoundLog log(app);
        Player& other = app.players().add({"Mia"});
        app.key(Qt::Key_M);
        app.session().play(chips::dropAt(0, 2, 2));
        QCOMPARE(log.take(), "");
        app.click("soundEntry");
        QVERIFY(!app.controller().sound()->isMuted());
        app.key(Qt::Key_F8);
        QVERIFY(app.controller().sound()->isMuted());
        app.switchTo(other);
        QVERIFY(!app.controller().sound()->isMuted());
    }

    void repeatsReplaceEachOtherAndNoSumClips()
    {
        const std::vector<SoundMixer::Sample> soft(1000, 1000);
        SoundMixer mixer;
        for (int repeat = 0; repeat < 50; ++repeat) {
            mixer.start(soft, 1);
            mixer.start(soft, 1);
            QCOMPARE(mixer.read(2 * SoundMixer::fadeLength).back(), 999);
        }
        QCOMPARE(mixer.read(soft.size()).back(), 0);

        const std::vector loud(5, std::vector<SoundMixer::Sample>(1000, 32767));
        for (const auto& sound : loud)
            mixer.start(sound, 1);
        QCOMPARE_LT(mixer.read(1).front(), 32767);
    }
};

const TestRegistration<TestSound> soundTest;

} // namespace baibian

#include "tst_sound.moc"
