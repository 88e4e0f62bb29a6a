#pragma once

#include "files/core/import_source.h"
#include "files/gomoku/record_builder.h"

namespace baibian::gomoku {

using ParsedGames = Result<std::vector<ParsedGame>, InputError>;

enum class RecordFormat { Text, Sgf, Psq };

/// Reads and writes game records, in whichever format they have.
class GameRecordCodec {
    Q_DECLARE_TR_FUNCTIONS(GameRecordCodec)

public:
    static constexpr int maxGames = 50'000;

    /// Reads SGF, Piskvork's and Gomocup's records, or moves as text. `rule` overrides the file's.
    static ParsedGames read(const QString& text, std::optional<Rule> rule = {});
    static ImportMatch match(const QString& text);
    static InputError tooManyGames(int line);

    /// Returns the game without a final line end, or why the format cannot hold it.
    static Result<QString, InputError> write(const GameRecord& game, RecordFormat format,
                                             const QStringList& names = {});
    /// Returns the names of the points, with spaces between them.
    static QString pointsText(const std::vector<int>& cells, int side);
};

} // namespace baibian::gomoku
