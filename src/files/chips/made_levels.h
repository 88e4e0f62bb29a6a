#pragma once

#include "engine/chips/generator.h"
#include "files/chips/pack.h"

#include <QDate>

// Generated levels with their names, which are stored and so are in both languages.

namespace baibian::chips {

Name nameOf(Grade grade);

Level endlessLevel(Grade grade, Random& random);
Level dailyLevel(QDate date);
Level diceLevel(Random& random);

/// As on the face of a die: the row as a letter, and the column as a digit.
QString faceOf(Cell cell);

} // namespace baibian::chips
