#include "model/falling/guide.h"

#include "engine/falling/routes.h"

namespace baibian::falling {

Guide::Guide(FallingSession& session, const Runner& runner) : m_session(session), m_runner(runner)
{
    connect(&session, &Session::advised, this, [this](Session::Request request) {
        m_wasAsked = m_wasAsked || request == Session::Request::Hint;
        aim();
    });
    connect(&runner, &Runner::positionChanged, this, [this] {
        m_wasAsked = false;
        m_target.reset();
        emit changed();
    });
    connect(&runner, &Runner::moved, this, &Guide::aim);
    connect(&runner, &Runner::stageChanged, this, &Guide::aim);
    connect(&session, &Session::changed, this, &Guide::aim);
}

void Guide::aim()
{
    // What a practised hand manages, key repeat included.
    constexpr std::chrono::milliseconds keyTime{100};

    const Controller& controller = m_runner.controller();
    const Flight& flight = controller.flight();
    std::vector<Piece> wishes;
    if ((m_wasAsked || m_session.isCoaching()) && !m_runner.isWatching())
        wishes = m_session.advice().detail.of(flight.move);

    std::optional<Piece> target;
    if (!wishes.empty()) {
        // The outline stays put for as long as the piece can get there.
        if (m_target && m_target->kind == flight.piece().kind)
            wishes.insert(wishes.begin(), *m_target);
        if (const auto route =
                firstRouteTo(wishes, routesOf(controller.position(), flight, keyTime)))
            target = route->place;
    }
    if (std::exchange(m_target, target) != target)
        emit changed();
}

} // namespace baibian::falling
