#include "files/gomoku/game_record_codec.h"

#include "files/gomoku/move_text_format.h"
#include "files/gomoku/psq_format.h"
#include "files/gomoku/sgf_format.h"

namespace baibian::gomoku {

ParsedGames GameRecordCodec::read(const QString& text, std::optional<Rule> rule)
{
    if (SgfFormat::matches(text))
        return SgfFormat::read(text, rule);
    if (PsqFormat::matches(text))
        return std::vector{PsqFormat::read(text, rule)};
    ParsedGames games = MoveTextFormat::read(text, rule);
    if (games && games->empty())
        return InputError{tr("it has no gomoku moves")};
    return games;
}

ImportMatch GameRecordCodec::match(const QString& text)
{
    if (SgfFormat::matches(text) || PsqFormat::matches(text))
        return ImportMatch::Certain;
    return MoveTextFormat::matches(text) ? ImportMatch::Likely : ImportMatch::None;
}

InputError GameRecordCodec::tooManyGames(int line)
{
    return {tr("it has more than %L1 games").arg(maxGames), line};
}

Result<QString, InputError> GameRecordCodec::write(const GameRecord& game, RecordFormat format,
                                                   const QStringList& names)
{
    if (format == RecordFormat::Sgf)
        return SgfFormat::write(game, names);
    if (game.start.markCount() > 0 || game.start.turn() != Mark::X)
        return InputError{tr("only SGF can hold a position that was set up")};
    return format == RecordFormat::Psq ? PsqFormat::write(game, names)
                                       : pointsText(game.moves, game.side());
}

QString GameRecordCodec::pointsText(const std::vector<int>& cells, int side)
{
    QStringList names;
    for (const int cell : cells)
        names.append(QString::fromStdString(pointName(cell, side)));
    return names.join(' ');
}

} // namespace baibian::gomoku
