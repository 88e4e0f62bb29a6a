#include "files/sliding/board_import.h"

#include "engine/sliding/rules.h"
#include "files/sliding/board_list.h"

#include <QLocale>

namespace baibian::sliding {
namespace {

Result<Board, QString> playable(const Result<Board, QString>& board)
{
    if (board && !board->isSolvable())
        return BoardParser::whyUnsolvable(*board);
    if (board && board->isSolved())
        return BoardImport::tr("it is solved already");
    return board;
}

BoardImport importOne(const Result<Board, QString>& read)
{
    const auto board = playable(read);
    if (!board)
        return {{}, {BoardImport::tr("Can’t play this sliding board: %1.").arg(board.error())}};
    return {{*board}, {}};
}

bool listsAValidBoard(const QString& text)
{
    const auto list = readBoardList(text);
    return list && std::ranges::any_of(*list, [](const ParsedBoard& listed) {
               return bool(listed.board);
           });
}

} // namespace

ImportMatch BoardImport::match(const ImportSource& source, bool isExpected)
{
    const QString start = source.text.left(BoardParser::maxLength);
    if (BoardParser::read(start) || listsAValidBoard(start))
        return ImportMatch::Certain;
    return BoardParser::resemblesBoard(start) && (isExpected || start.contains('/'))
               ? ImportMatch::Likely
               : ImportMatch::None;
}

BoardImport BoardImport::read(const ImportSource& source)
{
    const QString start = source.text.left(BoardParser::maxLength);
    if (!source.isFile() && !listsAValidBoard(start))
        return importOne(BoardParser::read(start));

    const auto text = source.readAllText();
    const auto list = text ? readBoardList(*text) : text.error();
    if (!list)
        return {{}, {refusalOf(source.name, list.error().cause)}};

    if (list->size() == 1)
        return importOne(list->front().board);

    BoardImport result;
    QStringList& rejections = result.report.rejections;
    for (const ParsedBoard& listed : *list) {
        if (const auto board = playable(listed.board))
            result.boards.push_back(*board);
        else
            rejections.append(causeAtLine({board.error(), listed.line}));
    }
    const int count = static_cast<int>(result.boards.size());
    if (count == 0)
        result.report.summary = refusalOf(source.name, tr("none of its boards can be played"));
    else if (rejections.isEmpty())
        result.report.summary =
            tr("Opened %Ln board(s) from “%1”.", nullptr, count).arg(source.name);
    else
        result.report.summary =
            tr("Opened %Ln board(s) from “%1”, and left out %2:", nullptr, count)
                .arg(source.name, QLocale().toString(rejections.size()));
    return result;
}

BoardImport BoardImport::readCode(const QString& payload)
{
    // The board is read without its size first, since that reader can say what is wrong with it.
    const auto board = BoardParser::read(payload.section(':', -1));
    if (board && board->isSolvable() && !Rules::parsePuzzle(payload.toStdString()))
        return importOne(tr("its code is damaged or cut short"));
    return importOne(board);
}

} // namespace baibian::sliding
