#pragma once

#include <QString>

namespace baibian {

/// Why some input cannot be used, in the player's language.
struct InputError {
    QString cause;
    int line = 0; ///< Lines count from 1, and 0 means that the error has no line.
};

} // namespace baibian
