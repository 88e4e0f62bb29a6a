#include "files/gomoku/record_import_result.h"

namespace baibian::gomoku {

RecordImportResult RecordImportResult::read(const ImportSource& source)
{
    const auto text = source.readAllText();
    const ParsedGames parsed = text ? GameRecordCodec::read(*text) : text.error();
    if (!parsed)
        return {{}, {refusalOf(source.name, causeAtLine(parsed.error()))}};

    RecordImportResult result;
    QStringList rejections;
    for (const ParsedGame& game : *parsed) {
        if (game.record)
            result.games.push_back(game);
        else
            rejections.append(causeAtLine(game.record.error()));
    }
    const int count = static_cast<int>(result.games.size());
    if (count == 0 && rejections.size() == 1)
        result.report = {refusalOf(source.name, rejections.first())};
    else if (count == 0)
        result.report = {refusalOf(source.name, tr("none of its games can be read")), rejections};
    else if (!rejections.isEmpty())
        result.report = {tr("Opened %Ln game(s) from “%1”, and left out %2:", nullptr, count)
                             .arg(source.name, QLocale().toString(rejections.size())),
                         rejections};
    return result;
}

} // namespace baibian::gomoku
