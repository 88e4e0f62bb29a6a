#pragma once

#include "model/chips/chip_input.h"

namespace baibian::chips {

/// Decides when a moving hand shows the player a gesture, and what it does with which chip.
///
/// Each of dragging, turning and flipping is shown once, in the first level that needs it. If the
/// player cuts it short, it comes again after their next move that does not fit. In a level for
/// beginners, the hand takes a chip to its right place. In any other it gives nothing away, and
/// only a player who has solved no level yet sees it.
class GestureDemoController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)
    Q_PROPERTY(int chip READ chip NOTIFY changed FINAL)
    Q_PROPERTY(QVariantMap plan READ plan NOTIFY changed FINAL)

public:
    static constexpr auto shownSetting = "chips/shownGestures";

    GestureDemoController(const ChipsSession& session, const ChipInput& input, Settings& settings);

    void setForBeginners(bool isForBeginners) { m_isForBeginners = isForBeginners; }
    void handleEvent(const GameEvent& event);
    /// Shows all three gestures on a loose chip, without giving its place away.
    void showAgain();
    Q_INVOKABLE void stop();

    bool isRunning() const { return m_plan.has_value(); }
    /// Returns the index of the chip that the hand is moving, or -1.
    int chip() const { return m_plan ? m_plan->chip : -1; }
    /// Returns the names of the gestures that the running demonstration contains.
    QStringList gestures() const { return m_plan ? m_plan->gestures() : QStringList(); }
    /// Describes the demonstration as a map of art, color, radius, grip, turnedGrip, from,
    /// degrees, mirrored, flips, turns, turnDegrees and to. A negative number of turns goes
    /// anticlockwise.
    QVariantMap plan() const;
    /// Notes that the hand has been through the whole demonstration.
    Q_INVOKABLE void markShown();

signals:
    void changed();

private:
    struct Plan {
        int chip = 0;
        Pose from;
        Pose to;

        QStringList gestures() const;
    };

    QStringList unshownGestures() const;
    void start();
    void startFirstOf(std::vector<Plan> plans);
    std::vector<Plan> plansThatRevealNothing() const;

    const ChipsSession& m_session;
    const ChipInput& m_input;
    Settings& m_settings;
    bool m_isForBeginners = false;
    std::optional<Plan> m_plan;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
