#pragma once

#include <QLocale>
#include <QVariantList>

namespace baibian {

/// Returns the rows as a CSV file that a spreadsheet opens by a double click. A cell is a whole
/// number, a number with three decimals, a QDateTime or a text, and a text never becomes a formula.
/// The locale decides between commas and semicolons.
QByteArray csvOf(const QList<QVariantList>& rows, const QLocale& locale = QLocale::system());

} // namespace baibian
