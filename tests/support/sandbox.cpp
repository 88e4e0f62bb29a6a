#include "support/sandbox.h"

#include "model/games.h"
#include "support/chips_examples.h"

namespace baibian {

Sandbox::Sandbox(const Home& home) : m_shell(foldersOf(home), makeGames)
{
    await([this] { return m_shell.current()->session()->phase() != Session::Loading; });
}

sliding::SlidingGame& Sandbox::showSliding()
{
    m_shell.setCurrent(&sliding());
    await([this] {
        return sliding().session()->phase() != Session::Loading && !sliding().heading().isEmpty();
    });
    return sliding();
}

void Sandbox::solve()
{
    for (const chips::Move& move : chips::adviceFor(position()).line)
        QVERIFY(session().play(move));
}

void Sandbox::awaitHeading(const QString& heading)
{
    await([&] { return game().heading() == heading; });
}

void Sandbox::open(const QString& path)
{
    m_shell.openFile(path);
    await([this] { return !notices().text().startsWith("Opening"); });
}

} // namespace baibian
