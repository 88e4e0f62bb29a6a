#include "files/core/puzzle_code.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>

namespace baibian {
namespace {

struct Codes {
    Q_DECLARE_TR_FUNCTIONS(Codes)
};

constexpr int version = 1;

} // namespace

Result<PuzzleCode, Problem> PuzzleCode::find(const QString& text)
{
    // A payload ends in a letter or a digit, so the full stop of a sentence isn't part of it.
    static const QRegularExpression pattern("[Bb]aibian:([a-z]+):([0-9]+):([!-~]*[A-Za-z0-9])");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return Problem{
            text.contains("baibian:", Qt::CaseInsensitive)
                ? Codes::tr("This puzzle code is incomplete.")
                : Codes::tr("That is not a puzzle code. A code starts with “baibian:”.")};
    }
    if (match.captured(2).toInt() != version)
        return Problem{Codes::tr("This puzzle code needs a newer version of Baibian.")};
    return PuzzleCode{match.captured(1), match.captured(3)};
}

bool PuzzleCode::startsLikeOne(const QString& text)
{
    return text.trimmed().startsWith("baibian:", Qt::CaseInsensitive);
}

QString PuzzleCode::damagedText()
{
    return Codes::tr("This puzzle code is damaged or cut short. Copy all of it again.");
}

QString PuzzleCode::toString() const
{
    return QString("baibian:%1:%2:%3").arg(game, QString::number(version), payload);
}

QString puzzleKey(std::string_view puzzleText)
{
    constexpr int keyBytes = 10;
    const QByteArray hash =
        QCryptographicHash::hash(QByteArrayView(puzzleText), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(keyBytes).toHex());
}

} // namespace baibian
