#pragma once

#include "files/sliding/solve_csv_writer.h"

namespace baibian::sliding {

/// Formats a time as solvers write it: "9.512", "1:24.512" or "DNF".
QString solveTimeText(SolveTime time);
/// Formats the tiles moved in a second.
QString tpsText(int moves, SolveTime time);

} // namespace baibian::sliding
