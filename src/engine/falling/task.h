#pragma once

#include "engine/falling/scoring.h"

namespace baibian::falling {

/// What a puzzle or a game of Dig asks for.
struct Task {
    enum Kind {
        Rows,         ///< Clear `count` rows in all.
        RowsAtOnce,   ///< Clear `count` rows with one piece.
        Combo,        ///< Clear a row with each of `count` pieces in a row.
        TSpin,        ///< Clear `count` rows with one full T-spin.
        PerfectClear, ///< Leave the well empty.
        Garbage,      ///< Clear `count` grey rows. No single clear tells when that is done.
    };

    /// Whether this clear completes the task. `rows` counts all cleared rows, including its own.
    bool isDoneBy(const ClearResult& clear, std::int64_t rows) const
    {
        return clear.rows > 0
               && ((kind == Rows && rows >= count) || (kind == RowsAtOnce && clear.rows >= count)
                   || (kind == Combo && clear.combo + 1 >= count)
                   || (kind == TSpin && clear.spin == Spin::Full && clear.rows >= count)
                   || (kind == PerfectClear && clear.isPerfect));
    }

    Kind kind = Rows;
    int count = 1;
};

} // namespace baibian::falling
