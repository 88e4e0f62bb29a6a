#pragma once

#include "files/gomoku/record_file.h"

namespace baibian::gomoku {

/// The valid games of a file or a paste, and what to tell the player about the others.
struct RecordImport {
    std::vector<ParsedGame> games;
    ImportReport report;

    static RecordImport read(const ImportSource& source);

    Q_DECLARE_TR_FUNCTIONS(RecordImport)
};

} // namespace baibian::gomoku
