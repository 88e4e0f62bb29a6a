#include "files/core/puzzle_code.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>

namespace baibian {
namespace {

struct PuzzleCodeText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCodeText)
};

constexpr int version = 1;

} // namespace

Result<PuzzleCode, InputError> PuzzleCode::find(const QString& text)
{
    // A payload ends in a letter or a digit, so a full stop after the code is not part of it.
    static const QRegularExpression pattern("[Bb]aibian:([a-z]+):([0-9]+):([!-~]*[A-Za-z0-9])");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return InputError{
            text.contains("baibian:", Qt::CaseInsensitive)
                ? PuzzleCodeText::tr("This puzzle code is incomplete.")
                : PuzzleCodeText::tr("That is not a puzzle code. A code starts with “baibian:”.")};
    }
    if (match.captured(2).toInt() != version)
        return InputError{PuzzleCodeText::tr("This puzzle code needs a newer version of Baibian.")};
    return PuzzleCode{match.captured(1), match.captured(3)};
}

bool PuzzleCode::startsLikeOne(const QString& text)
{
    return text.trimmed().startsWith("baibian:", Qt::CaseInsensitive);
}

QString PuzzleCode::damagedText()
{
    return PuzzleCodeText::tr("This puzzle code is damaged or cut short. Copy all of it again.");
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
