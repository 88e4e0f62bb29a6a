#pragma once

#include "engine/core/result.h"
#include "engine/falling/piece.h"
#include "files/core/input_error.h"

#include <QCoreApplication>

namespace baibian::falling {

/// Reads a queue of pieces as people type it.
class PieceQueueParser {
    Q_DECLARE_TR_FUNCTIONS(PieceQueueParser)

public:
    /// Accepts small and full-width letters, with any spaces, commas or quotes between them.
    static Result<std::vector<PieceKind>, InputError> read(const QString& text, int mostPieces);
};

} // namespace baibian::falling
