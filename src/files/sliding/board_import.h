#pragma once

#include "engine/sliding/board.h"
#include "files/core/import_source.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// Reads one sliding board or a list of them, and leaves out those that cannot be played.
struct BoardImport {
    std::vector<Board> boards;
    ImportReport report;

    /// Tells whether the source holds boards. With `isExpected`, bare numbers are likely one too.
    static ImportMatch match(const ImportSource& source, bool isExpected);
    static BoardImport read(const ImportSource& source);
    /// Reads the payload of a puzzle code.
    static BoardImport readCode(const QString& payload);

    Q_DECLARE_TR_FUNCTIONS(BoardImport)
};

} // namespace baibian::sliding
