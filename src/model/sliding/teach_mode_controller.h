#pragma once

#include "engine/sliding/method.h"
#include "model/core/game.h"
#include "model/sliding/sliding_session.h"

#include <QPointF>

namespace baibian::sliding {

/// Teach me: names the method's next goal after every move, and warns if a finished part is broken.
/// Points are in cells from the board's top left corner.
class TeachModeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool preferred READ isPreferred NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList targets READ targets NOTIFY changed FINAL)
    Q_PROPERTY(bool showsHand READ showsHand NOTIFY changed FINAL)
    Q_PROPERTY(QPointF handFrom READ handFrom NOTIFY changed FINAL)
    Q_PROPERTY(QPointF handTo READ handTo NOTIFY changed FINAL)
    Q_PROPERTY(int trickStep READ trickStep NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList trickTiles READ trickTiles NOTIFY changed FINAL)
    Q_PROPERTY(bool trickIsColumn READ isTrickInColumn NOTIFY changed FINAL)

public:
    TeachModeController(SlidingSession& session, Game& game, Settings& settings,
                        bool isForBeginner);

    void handleEvent(const GameEvent& event);

    /// Whether Hint and Coach teach the method, and do not follow the shortest line.
    bool isPreferred() const;
    void setPreferred(bool preferred);
    /// Starts guiding this attempt. If it already does, a hand shows the moves to the present goal.
    void ask();
    bool isGuiding() const { return m_step.has_value(); }

    bool isFinished(int cell) const { return isGuiding() && m_finished[cell]; }
    bool isMarked(Tile tile) const;
    /// Returns the next move, if the hand shows it or the tiles only have to be turned in.
    std::optional<Direction> shownMove() const;
    /// Returns at most one target, with the `tile` that is wanted and its `place`.
    QVariantList targets() const;

    bool showsHand() const;
    QPointF handFrom() const;
    QPointF handTo() const { return placeOf(m_step ? m_session.position().blank() : 0); }

    /// Returns 0, 1 or 2 while two tiles are parked, joined or turned in, and -1 at other times.
    int trickStep() const;
    QVariantList trickTiles() const;
    bool isTrickInColumn() const { return m_step && m_step->isColumn; }

signals:
    void changed();

private:
    bool isLesson() const;
    void markAttemptGuided();
    void updateStep(bool mayWarn);
    QPointF placeOf(int cell) const;

    SlidingSession& m_session;
    Game& m_game;
    Settings& m_settings;
    bool m_isForBeginner;
    std::optional<MethodStep> m_step;
    CellSet m_finished;
    std::optional<Tile> m_brokenTile;
    // The hand is shown for as long as these are the stage's tiles.
    std::vector<Tile> m_demonstratedTiles;
};

} // namespace baibian::sliding
