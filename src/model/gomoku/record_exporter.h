#pragma once

#include "files/gomoku/game_record_codec.h"
#include "model/core/app_services.h"

namespace baibian::gomoku {

/// Copies a game to the clipboard, or saves it as a record or as a numbered diagram.
class RecordExporter {
    Q_DECLARE_TR_FUNCTIONS(RecordExporter)

public:
    explicit RecordExporter(const AppServices& services)
        : m_notices(services.notices), m_output(services.output)
    {
    }

    void copy(const GameRecord& game, RecordFormat format, const QStringList& names) const;
    void copyDiagram(const GameRecord& game) const;
    void save(const GameRecord& game, const QStringList& names) const;

private:
    Notices& m_notices;
    OutputWriter& m_output;
};

} // namespace baibian::gomoku
