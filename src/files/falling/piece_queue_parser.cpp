#include "files/falling/piece_queue_parser.h"

namespace baibian::falling {

Result<std::vector<PieceKind>, InputError> PieceQueueParser::read(const QString& text,
                                                                  int mostPieces)
{
    std::vector<PieceKind> queue;
    for (const char32_t code : text.normalized(QString::NormalizationForm_KC).toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        if (const auto kind = kindOfLetter(character.toUpper().front().toLatin1()))
            queue.push_back(*kind);
        else if (!QChar::isSpace(code) && !QString(",;\"、").contains(character))
            return InputError{
                tr("“%1” is no piece. The pieces are I, O, T, J, L, S and Z.").arg(character)};
        if (std::ssize(queue) > mostPieces)
            return InputError{tr("A queue can have at most %L1 pieces.").arg(mostPieces)};
    }
    return queue;
}

} // namespace baibian::falling
