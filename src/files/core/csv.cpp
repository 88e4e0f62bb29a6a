#include "files/core/csv.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStringEncoder>

namespace baibian {
namespace {

QString csvCellOf(const QVariant& value, const QLocale& locale)
{
    if (value.typeId() == QMetaType::Double)
        return QString::number(value.toDouble(), 'f', 3).replace('.', locale.decimalPoint());
    if (value.typeId() == QMetaType::QDateTime)
        return value.toDateTime().toString("yyyy-MM-dd HH:mm:ss");
    if (value.typeId() != QMetaType::QString)
        return value.toString();
    // A spreadsheet would take these texts for a formula, a number, a date or a truth value. A
    // leading apostrophe keeps them text.
    static const QRegularExpression misread(
        R"(^\s*[=+\-@＝＋－＠]|^[\d\s.,:/%e-]*\d[\s%]*$|^(true|false)$)",
        QRegularExpression::CaseInsensitiveOption);
    QString text = value.toString();
    if (misread.match(text).hasMatch())
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray csvOf(const QList<QVariantList>& rows, const QLocale& locale)
{
    const QChar separator = locale.decimalPoint() == "," ? ';' : ',';
    QString text;
    for (const QVariantList& row : rows) {
        QStringList cells;
        for (const QVariant& value : row)
            cells.append(csvCellOf(value, locale));
        text += cells.join(separator) + "\r\n";
    }
    // Without the byte order mark, Excel would not read the file as UTF-8.
    return QStringEncoder(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom).encode(text);
}

} // namespace baibian
