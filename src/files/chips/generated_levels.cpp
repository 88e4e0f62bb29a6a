#include "files/chips/generated_levels.h"

namespace baibian::chips {

namespace {

std::chrono::sys_days systemDayOf(QDate date)
{
    return std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

} // namespace

LocalizedName nameOf(Grade grade)
{
    const std::array names{LocalizedName("Easy", "简单"), LocalizedName("Medium", "中等"),
                           LocalizedName("Hard", "困难"), LocalizedName("Expert", "专家"),
                           LocalizedName("Logic", "推理")};
    return names.at(static_cast<std::size_t>(grade));
}

std::optional<Grade> gradeInName(const Level& level)
{
    for (const Grade grade : grades) {
        if (level.name.text(QLocale::English).endsWith(nameOf(grade).text(QLocale::English)))
            return grade;
    }
    return std::nullopt;
}

int dotsOf(Grade grade)
{
    return grade == Grade::Logic ? 0 : static_cast<int>(grade) + 1;
}

Level endlessLevel(Grade grade, Random& random)
{
    return {nameOf(grade), 0, endlessPuzzle(grade, random)};
}

Grade dailyGrade(QDate date)
{
    return dailyGrade(systemDayOf(date));
}

Level dailyLevel(QDate date)
{
    const LocalizedName grade = nameOf(dailyGrade(date));
    const LocalizedName name(QLocale(QLocale::English).toString(date, u"d MMM yyyy · ")
                                 + grade.text(QLocale::English),
                             date.toString(u"yyyy/M/d · ") + grade.text(QLocale::Chinese));
    return {name, 0, dailyPuzzle(systemDayOf(date))};
}

Level diceLevel(Random& random)
{
    const Puzzle puzzle = dicePuzzle(random);
    QStringList faces;
    for (const Cell cell : puzzle.board().cellsOf(CellType::Fixed))
        faces.append(nameOf(cell));
    return {LocalizedName(faces.join(' ')), 0, puzzle};
}

QString nameOf(Cell cell)
{
    return QChar('A' + cell.row) + QString::number(cell.column + 1);
}

} // namespace baibian::chips
