#pragma once

#include "files/chips/level_presentation.h"
#include "model/chips/chips_session.h"

namespace baibian::chips {

/// Decides in which style the open tangram is shown, and finds the solution that the style reveals.
///
/// A win is recorded under the most revealing style that was showing after the attempt began.
class TangramStyleController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int style READ styleIndex NOTIFY changed FINAL)
    Q_PROPERTY(QString recordedStyleText READ recordedStyleText NOTIFY changed FINAL)
    Q_PROPERTY(QVariant solution READ solution NOTIFY changed FINAL)

public:
    TangramStyleController(ChipsSession& session, Settings& settings);

    static QString titleOf(TangramStyle style);

    /// Sets the style that the level itself asks for, if it has one.
    void setLevelStyle(std::optional<TangramStyle> style) { m_levelsOwnStyle = style; }
    void handleEvent(const GameEvent& event);
    /// Whether the open puzzle is a tangram figure. Only those have styles.
    bool isAvailable() const;
    TangramStyle style() const { return m_style; }
    /// Names the style under which a win is recorded. It is empty for a grid.
    QString recordedStyleText() const;
    void choose(TangramStyle style);
    /// Returns a move of the shown solution. It is empty if a placed chip is not part of that.
    std::optional<Move> nextMove() const;

signals:
    void changed();

private:
    int styleIndex() const { return static_cast<int>(m_style); }
    QVariant solution() const;
    TangramStyle styleToOpenIn() const;
    void applyStyle(TangramStyle style);

    ChipsSession& m_session;
    Settings& m_settings;
    std::optional<TangramStyle> m_levelsOwnStyle;
    TangramStyle m_style = TangramStyle::Silhouette;
    TangramStyle m_recordedStyle = TangramStyle::Silhouette;
    PlacedChips m_solution;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
