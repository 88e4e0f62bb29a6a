#pragma once

#include "model/chips/chips_session.h"

namespace baibian::chips {

/// A mat on which any set of chips is laid out without a goal. Each set has its own saved game.
class FreeTableController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isOnBoard READ isOnBoard NOTIFY changed FINAL)
    Q_PROPERTY(QStringList setNames READ setNames NOTIFY setsChanged FINAL)
    Q_PROPERTY(int set READ set WRITE chooseSet NOTIFY changed FINAL)

public:
    /// This setting holds the last mat, and whether it was showing.
    static constexpr auto setting = "chips/freeTable";

    FreeTableController(ChipsSession& session, const AppServices& services);

    void handleEvent(const GameEvent& event);
    /// Goes back to the table if it was showing when the program last ended.
    void resume();
    /// Shows the table that was used last. If `levelChips` are not a named set, they are offered
    /// too.
    void show(const SharedChipSet& levelChips);
    /// Notes that the player has gone on to something else.
    void leave() { save(false); }
    bool isOnBoard() const { return m_session.saveKey().startsWith(keyPrefix); }
    bool hasFigure() const { return isOnBoard() && !m_session.position().placedChips().empty(); }

    QStringList setNames() const;
    int set() const;
    void chooseSet(int set);
    void savePicture();

signals:
    void changed();
    void setsChanged();

private:
    static constexpr auto keyPrefix = "table-";

    std::vector<SharedChipSet> sets() const;
    void open();
    void save(bool isShowing);

    ChipsSession& m_session;
    Settings& m_settings;
    OutputWriter& m_output;
    SharedChipSet m_chips = ChipSet::tangram();
    SharedChipSet m_customChips;
    bool m_isShowing = false;
};

} // namespace baibian::chips
