#include "model/chips/levels/daily_calendar_model.h"

#include "files/chips/generated_levels.h"
#include "files/chips/level_records.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {

DailyCalendarModel::DailyCalendarModel(LevelGenerator& generator, SolutionStore& solutions,
                                       const RecordStore& records)
    : m_generator(generator), m_solutions(solutions), m_records(records)
{
    connect(&solutions, &SolutionStore::changed, this, &DiffingListModel::refresh);
    connect(&solutions, &SolutionStore::changed, this, &DailyCalendarModel::todayChanged);
    connect(this, &DailyCalendarModel::changed, this, &DailyCalendarModel::todayChanged);
}

void DailyCalendarModel::show(QDate today)
{
    m_today = today;
    showMonth({today.year(), today.month(), 1});
}

void DailyCalendarModel::moveByMonths(int months)
{
    if (const QDate month = m_month.addMonths(months); month <= m_today)
        showMonth(month);
}

void DailyCalendarModel::play(int row)
{
    if (index(row).data(PlayableRole).toBool())
        m_generator.openDaily(dateOf(row));
}

QString DailyCalendarModel::title() const
{
    //: A date format of Qt for a month and its year
    return QLocale().toString(m_month, tr("MMMM yyyy"));
}

QStringList DailyCalendarModel::weekdays() const
{
    QStringList names;
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        names.append(QLocale().dayName(day, QLocale::ShortFormat));
    return names;
}

int DailyCalendarModel::difficultyOn(int weekday) const
{
    const QDate aMonday(2024, 1, 1);
    return dotsOf(dailyGrade(aMonday.addDays(weekday)));
}

QHash<int, QByteArray> DailyCalendarModel::roleNames() const
{
    return {{DayRole, "day"},           {NameRole, "name"},     {TodayRole, "today"},
            {PlayableRole, "playable"}, {PuzzleRole, "puzzle"}, {SolvedRole, "solved"},
            {SolutionRole, "solution"}};
}

DailyCalendarModel::Day DailyCalendarModel::dayOf(QDate date)
{
    const Puzzle puzzle = *dailyLevel(date).puzzle;
    return {keyOf(puzzle), puzzle};
}

QVariantMap DailyCalendarModel::todaysPuzzle() const
{
    if (!m_today.isValid())
        return {{"puzzle", false}, {"solved", false}, {"solution", false}, {"difficulty", ""}};
    const Row roles = changingRoles(static_cast<int>(dateOf(0).daysTo(m_today)));
    return {{"puzzle", valueOf(roles, PuzzleRole)},
            {"solved", valueOf(roles, SolvedRole)},
            {"solution", valueOf(roles, SolutionRole)},
            {"difficulty", nameOf(dailyGrade(m_today)).text()}};
}

// A week begins on Monday in every country, because the puzzles get harder from Monday to Sunday.
QDate DailyCalendarModel::dateOf(int row) const
{
    return m_month.addDays(row - (m_month.dayOfWeek() - Qt::Monday));
}

void DailyCalendarModel::showMonth(QDate firstDay)
{
    m_month = firstDay;
    m_days.clear();
    QList<Row> rows;
    for (int row = 0; row % 7 != 0 || dateOf(row) < m_month.addMonths(1); ++row) {
        const QDate date = dateOf(row);
        const bool isInMonth = date.month() == m_month.month();
        rows.append({{DayRole, isInMonth ? date.day() : 0},
                     {NameRole, QLocale().toString(date) + ", " + nameOf(dailyGrade(date)).text()},
                     {TodayRole, isInMonth && date == m_today},
                     {PlayableRole, isInMonth && date <= m_today}});
    }
    setRows(rows);
    emit changed();

    const auto generate = [month = m_month, today = m_today,
                           records = m_records.records()](const std::stop_token& stop) {
        std::vector<Day> days;
        for (QDate date = month; date <= today && date < month.addMonths(1); date = date.addDays(1))
            days.push_back(dayOf(date));
        return std::pair(days, dailyStreak(records, today, stop));
    };
    m_job.start(generate, [this](std::pair<std::vector<Day>, int> result) {
        std::tie(m_days, m_streak) = std::move(result);
        refresh();
        emit changed();
    });
}

DailyCalendarModel::Row DailyCalendarModel::changingRoles(int row) const
{
    const qint64 index = m_month.daysTo(dateOf(row));
    if (index < 0 || index >= std::ssize(m_days))
        return {{PuzzleRole, false}, {SolvedRole, false}, {SolutionRole, false}};
    const auto& [key, puzzle] = m_days[index];
    const bool solved = isSolved(m_records.records(), key);
    const QVariantList found = solved ? m_solutions.solutionsOf(key, puzzle) : QVariantList();
    return {{PuzzleRole, QVariant::fromValue(std::optional(puzzle))},
            {SolvedRole, solved},
            {SolutionRole, found.isEmpty() ? QVariant(false) : found.last()}};
}

} // namespace baibian::chips
