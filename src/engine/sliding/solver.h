#pragma once

#include "engine/core/game.h"
#include "engine/sliding/solution.h"

namespace baibian::sliding {

struct Quality {
    bool isShortest = false;
};

/// Remembers its last line and never advises a longer one, so following hints can't go in circles.
class Solver {
public:
    Advice<Direction, Quality> advise(const Board& board, Budget& budget);

private:
    Solution recall(const Board& board) const;

    Tables m_tables;
    Board m_lastBoard{Size()};
    Solution m_last;
};

} // namespace baibian::sliding
