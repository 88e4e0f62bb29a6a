#include "files/chips/made_levels.h"

namespace baibian::chips {

Name nameOf(Grade grade)
{
    const std::array names{Name("Easy", "简单"), Name("Medium", "中等"), Name("Hard", "困难"),
                           Name("Expert", "专家")};
    return names.at(static_cast<std::size_t>(grade));
}

Level endlessLevel(Grade grade, Random& random)
{
    return {nameOf(grade), 0, endlessPuzzle(grade, random)};
}

Level dailyLevel(QDate date)
{
    const std::chrono::sys_days day(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
    const Name grade = nameOf(dailyGrade(day));
    const Name name(QLocale(QLocale::English).toString(date, u"d MMM yyyy · ")
                        + grade.text(QLocale::English),
                    date.toString(u"yyyy/M/d · ") + grade.text(QLocale::Chinese));
    return {name, 0, dailyPuzzle(day)};
}

Level diceLevel(Random& random)
{
    const Puzzle puzzle = dicePuzzle(random);
    QStringList faces;
    for (const Cell cell : puzzle.board().cellsOf(Ground::Fixed))
        faces.append(faceOf(cell));
    return {Name(faces.join(' ')), 0, puzzle};
}

QString faceOf(Cell cell)
{
    return QChar('A' + cell.row) + QString::number(cell.column + 1);
}

} // namespace baibian::chips
