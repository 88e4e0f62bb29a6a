#pragma once

#include "model/chips/editor/workbook.h"
#include "model/chips/timed_search.h"
#include "model/core/game.h"

namespace baibian::chips {

/// What there is to say about the level in the editor, and how it could be mended.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(baibian::Game::Tone tone READ tone NOTIFY changed FINAL)
    Q_PROPERTY(bool isSolvable READ isSolvable NOTIFY changed FINAL)
    Q_PROPERTY(bool canMend READ canMend NOTIFY changed FINAL)

public:
    explicit Inspector(Workbook& workbook);

    QString verdict() const;
    Game::Tone tone() const;
    bool isSolvable() const { return m_workbook.draft().fitness == Fitness::Solvable; }

    /// The nearest solvable picture, once it has been found.
    const std::optional<Board>& nearest() const { return m_nearest; }
    bool canMend() const { return m_nearest.has_value(); }
    Q_INVOKABLE void mend();

signals:
    void changed();

private:
    void follow();
    QString whatIsMissing() const;
    QString howSolvable() const;

    Workbook& m_workbook;
    std::optional<std::pair<Sketch, Fitness>> m_seen;
    std::optional<Tally> m_tally;
    std::optional<Board> m_nearest;
    LatestJob m_job;
};

} // namespace baibian::chips
