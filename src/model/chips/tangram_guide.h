#pragma once

#include "files/chips/level_details.h"
#include "model/chips/chips_session.h"

namespace baibian::chips {

/// Decides in which style the open tangram is shown, and finds the solution that the style reveals.
///
/// A win is recorded under the most revealing style that was showing after the attempt began.
class TangramGuide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int style READ styleIndex NOTIFY changed FINAL)
    Q_PROPERTY(QVariant solution READ solution NOTIFY changed FINAL)

public:
    TangramGuide(ChipsSession& session, Settings& settings);

    static QString titleOf(TangramStyle style);

    void handleEvent(const GameEvent& event, const LevelDetails& details);
    /// Whether the open puzzle is a tangram figure, which is all that has styles.
    bool isAvailable() const;
    TangramStyle style() const { return m_style; }
    void choose(TangramStyle style);
    /// Returns a move that follows the shown solution, unless the placed chips have left it.
    std::optional<Move> nextMove() const;

signals:
    void changed();

private:
    int styleIndex() const { return static_cast<int>(m_style); }
    QVariant solution() const;
    TangramStyle styleToOpenIn() const;
    void show(TangramStyle style);

    ChipsSession& m_session;
    Settings& m_settings;
    std::optional<TangramStyle> m_levelsOwnStyle;
    TangramStyle m_style = TangramStyle::Silhouette;
    PlacedChips m_solution;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
