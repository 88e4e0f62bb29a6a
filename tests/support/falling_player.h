#pragma once

#include "model/falling/falling_game.h"
#include "support/falling_examples.h"
#include "support/sandbox.h"

namespace baibian::falling {

/// Plays Falling Blocks in a Sandbox or a WindowDriver, on a clock that only the test advances.
template <class Box>
class FallingPlayer : public Box {
public:
    explicit FallingPlayer(const Home& home) : Box(home)
    {
        this->controller().setWindowActive(true);
        loop().setTimeSource([now = m_now] { return *now; });
        this->template show<FallingGame>();
    }

    FallingGame& blocks() { return this->template gameOfType<FallingGame>(); }
    GameLoop& loop() { return *blocks().loop(); }
    FallingSession& attempt() { return *blocks().session(); }
    const Position& own() { return attempt().position().own; }
    Piece piece() { return loop().controller().activePiece().piece(); }

    void pass(int ms, int frameMs = 10)
    {
        for (int passed = 0; passed < ms; passed += frameMs) {
            *m_now += std::chrono::milliseconds(frameMs);
            loop().catchUp();
        }
    }

    void start()
    {
        loop().proceed();
        pass(1500);
        QCOMPARE(loop().stage(), GameLoop::Running);
    }

    void choose(const std::string& mode)
    {
        blocks().modeChooser()->open(modeNamed(mode)->id);
        await([&] { return loop().mode().name == mode; });
    }

    /// Starts a new game of the open mode from this position.
    void play(const GameState& position)
    {
        attempt().begin(position, {});
        start();
    }

private:
    std::shared_ptr<std::chrono::milliseconds> m_now =
        std::make_shared<std::chrono::milliseconds>();
};

} // namespace baibian::falling
