#pragma once

#include "model/chips/editor/level_checker.h"

namespace baibian::chips {

/// Carries out "Make it easier" and "Make it a logic puzzle" on the edited level.
class LevelSimplifier : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool canMakeEasier READ canMakeEasier NOTIFY changed FINAL)
    Q_PROPERTY(bool canMakeLogic READ canMakeLogic NOTIFY changed FINAL)
    Q_PROPERTY(bool isSearching READ isSearching NOTIFY changed FINAL)

public:
    LevelSimplifier(PackDocument& document, const LevelChecker& checker, Notices& notices);

    bool canMakeEasier() const;
    bool canMakeLogic() const;
    bool isSearching() const { return m_searchedBoard.has_value(); }

    /// Lays one more chip on a grid level in advance. A tangram shows more of its solution instead.
    Q_INVOKABLE void makeEasier();
    /// Lays chips in advance until the level needs no guess, as few as a short search finds.
    Q_INVOKABLE void makeLogic();

    void cancel();

signals:
    void changed();

private:
    bool hasSolvedGrid() const;
    void applyLogic(const std::optional<GridDraft>& found);

    PackDocument& m_document;
    const LevelChecker& m_checker;
    Notices& m_notices;
    std::optional<BoardDraft> m_searchedBoard;
    int m_searchedLevel = 0;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
