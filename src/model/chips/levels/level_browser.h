#pragma once

#include "model/chips/levels/daily_calendar_model.h"
#include "model/chips/levels/dice_roll_controller.h"
#include "model/chips/levels/endless_grades_model.h"
#include "model/chips/levels/level_path_model.h"

namespace baibian::chips {

/// Owns the models of the Levels screen.
class LevelBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::LevelListModel* list READ list CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelPathModel* path READ path CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::DiceRollController* dice READ dice CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::EndlessGradesModel* endless READ endless CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::DailyCalendarModel* calendar READ calendar CONSTANT FINAL)

public:
    LevelBrowser(PackLibrary& library, LevelGenerator& generator, SolutionStore& solutions,
                 Session& session)
        : m_list(library, solutions, session),
          m_path(m_list),
          m_dice(generator),
          m_endless(library, generator, session.recordStore()),
          m_calendar(generator, solutions, session.recordStore())
    {
    }

    LevelListModel* list() { return &m_list; }
    LevelPathModel* path() { return &m_path; }
    DiceRollController* dice() { return &m_dice; }
    EndlessGradesModel* endless() { return &m_endless; }
    DailyCalendarModel* calendar() { return &m_calendar; }

private:
    LevelListModel m_list;
    LevelPathModel m_path;
    DiceRollController m_dice;
    EndlessGradesModel m_endless;
    DailyCalendarModel m_calendar;
};

} // namespace baibian::chips
