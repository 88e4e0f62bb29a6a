#pragma once

#include "engine/chips/generator.h"
#include "files/chips/pack.h"

#include <QDate>

// These functions generate named levels. The names are stored, so they are made in both languages.

namespace baibian::chips {

LocalizedName nameOf(Grade grade);
/// Returns the grade of an endless or daily level, which is stored only as the end of its name.
std::optional<Grade> gradeInName(const Level& level);
/// Returns how many dots show this difficulty, from 1 to 4. Logic has no fixed difficulty, and gets
/// 0.
int dotsOf(Grade grade);

Level endlessLevel(Grade grade, Random& random);
Grade dailyGrade(QDate date);
Level dailyLevel(QDate date);
Level diceLevel(Random& random);

/// Names a cell as the dice do, with a letter for the row and a number for the column.
QString nameOf(Cell cell);

} // namespace baibian::chips
