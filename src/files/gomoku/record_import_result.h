#pragma once

#include "files/gomoku/game_record_codec.h"

namespace baibian::gomoku {

/// The valid games of a file or a paste, and what to tell the player about the others.
struct RecordImportResult {
    std::vector<ParsedGame> games;
    ImportReport report;

    static RecordImportResult read(const ImportSource& source);

    Q_DECLARE_TR_FUNCTIONS(RecordImportResult)
};

} // namespace baibian::gomoku
