#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/random.h"

#include <array>
#include <chrono>
#include <optional>

namespace baibian::chips {

/// A level's difficulty. The first four depend only on the number of solutions, so that changing
/// the solver cannot change them. A Logic level is an Expert one that forced steps fill.
enum class Grade { Easy, Medium, Hard, Expert, Logic };
inline constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert,
                                   Grade::Logic};

/// Returns Easy for 60 or more solutions, Medium for 12 to 59, Hard for 2 to 11, Expert for 1, and
/// std::nullopt for none.
std::optional<Grade> gradeFor(std::uint64_t solutions);
/// Grades a level with any set of chips. The count of solutions is first divided by six for each
/// kind of chip beyond the classic eight.
std::optional<Grade> gradeFor(std::uint64_t solutions, const ChipSet& chipSet);
std::optional<Grade> gradeOf(const Puzzle& classicPuzzle);

/// Makes a level for the classic chips, by drawing eight fixed cells at random until the level has
/// the given grade.
Puzzle endlessPuzzle(Grade grade, Random& random);

/// Returns the grade of the daily level, which rises from Easy on Monday to Expert on Sunday.
Grade dailyGrade(std::chrono::sys_days day);
Puzzle dailyPuzzle(std::chrono::sys_days day);

/// Returns seven dice with a board cell on each face. No two dice share a cell, and every roll can
/// be solved.
const std::array<std::array<Cell, 6>, 7>& dice();
Puzzle dicePuzzle(Random& random);

} // namespace baibian::chips
