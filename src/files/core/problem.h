#pragma once

#include <QString>

namespace baibian {

/// Why some input can't be used, in the player's language.
struct Problem {
    QString cause;
    int line = 0; ///< From 1; 0 if it concerns no line.
};

} // namespace baibian
