#pragma once

#include "model/core/session.h"

namespace baibian {

/// Collects the events of one kind that a session reports.
class EventLog : public QList<GameEvent> {
public:
    EventLog(const Session& session, GameEvent::Kind kind)
    {
        QObject::connect(&session, &Session::happened, &m_receiver,
                         [this, kind](const GameEvent& event) {
                             if (event.kind == kind)
                                 append(event);
                         });
    }

private:
    QObject m_receiver;
};

} // namespace baibian
