#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/random.h"

#include <array>
#include <chrono>
#include <optional>

namespace baibian::chips {

/// By the number of solutions alone, so that no change to the solver can change a grade.
enum class Grade { Easy, Medium, Hard, Expert };
inline constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert};

/// 60 and more, 12 to 59, 2 to 11, and exactly 1. Nothing for 0.
std::optional<Grade> gradeFor(std::uint64_t solutions);
/// For any chips: each kind more than the classic eight counts as six times fewer solutions.
std::optional<Grade> gradeFor(std::uint64_t solutions, const ChipSet& chipSet);
std::optional<Grade> gradeOf(const Puzzle& classicPuzzle);

/// Eight fixed cells are drawn for the classic chips until they make a level of that grade.
Puzzle endlessPuzzle(Grade grade, Random& random);

/// The week begins easy, and ends with an expert level on Sunday.
Grade dailyGrade(std::chrono::sys_days day);
Puzzle dailyPuzzle(std::chrono::sys_days day);

/// Seven dice with a cell on each face. No two share a cell, and every roll can be solved.
const std::array<std::array<Cell, 6>, 7>& dice();
Puzzle dicePuzzle(Random& random);

} // namespace baibian::chips
