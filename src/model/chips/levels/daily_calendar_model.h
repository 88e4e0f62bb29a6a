#pragma once

#include "files/core/record_store.h"
#include "model/chips/level_generator.h"
#include "model/chips/solution_store.h"
#include "model/core/diffing_list_model.h"

namespace baibian::chips {

/// One month of daily puzzles in whole weeks, with one row for each day.
class DailyCalendarModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    Q_PROPERTY(QStringList weekdays READ weekdays NOTIFY changed FINAL)
    Q_PROPERTY(bool hasNextMonth READ hasNextMonth NOTIFY changed FINAL)
    Q_PROPERTY(int streak READ streak NOTIFY changed FINAL)
    Q_PROPERTY(QVariantMap todaysPuzzle READ todaysPuzzle NOTIFY todayChanged FINAL)

public:
    enum Role {
        DayRole = Qt::UserRole, ///< This is the day of the month, or 0 for a day of another month.
        NameRole,
        TodayRole,
        PlayableRole,
        PuzzleRole,
        SolvedRole,
        SolutionRole,
    };

    DailyCalendarModel(LevelGenerator& generator, SolutionStore& solutions,
                       const RecordStore& records);

    Q_INVOKABLE void showToday() { show(QDate::currentDate()); }
    /// Shows the month of this day, and takes the day as today.
    void show(QDate today);
    Q_INVOKABLE void moveByMonths(int months);
    Q_INVOKABLE void play(int row);

    QString title() const;
    QStringList weekdays() const;
    /// Returns the difficulty of this column of the calendar, from 1 to 4.
    Q_INVOKABLE int difficultyOn(int weekday) const;
    bool hasNextMonth() const { return m_month.addMonths(1) <= m_today; }
    /// Returns for how many days in a row, up to today or yesterday, the puzzles are solved.
    int streak() const { return m_streak; }
    /// Returns a map of puzzle, solved, solution and difficulty. Call showToday() first.
    QVariantMap todaysPuzzle() const;

    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void todayChanged();

private:
    struct Day {
        QString key;
        Puzzle puzzle;
    };

    static Day dayOf(QDate date);
    QDate dateOf(int row) const;
    void showMonth(QDate firstDay);
    Row changingRoles(int row) const override;

    LevelGenerator& m_generator;
    SolutionStore& m_solutions;
    const RecordStore& m_records;
    QDate m_today;
    QDate m_month;           // This is the first day of the month that is showing.
    std::vector<Day> m_days; // These are the month's days up to today, once they are generated.
    int m_streak = 0;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
