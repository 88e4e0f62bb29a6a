#include "files/chips/class_result_table.h"

#include "files/chips/level_records.h"
#include "files/core/csv.h"

namespace baibian::chips {

std::optional<LevelResult> LevelResult::bestIn(const Records& records, const QString& levelKey)
{
    for (const bool isAssisted : {false, true}) {
        for (const TangramStyle style : tangramStyles) {
            if (const auto best = records.best(recordKeyOf(levelKey, style), isAssisted))
                return LevelResult{best->time, isAssisted, style};
        }
    }
    return std::nullopt;
}

QString LevelResult::helpText() const
{
    QStringList aids;
    if (isAssisted)
        aids << tr("hints");
    if (style != TangramStyle::Silhouette)
        aids << (style == TangramStyle::Lines ? tr("inner lines") : tr("colours"));
    return aids.isEmpty() ? tr("none") : QLocale().createSeparatedList(aids);
}

void ClassResultTable::addRow(const QString& player, const QString& avatar, const Records& records)
{
    Row& row = rows.emplace_back(Row{player, avatar});
    for (int level = 0; level < pack->size(); ++level) {
        if (const auto result = LevelResult::bestIn(records, pack->keys[level]))
            row.solvedLevels.insert(level, *result);
    }
}

QByteArray ClassResultTable::toCsv(const QLocale& locale) const
{
    QVariantList header{tr("Player"), tr("Levels solved")};
    for (int level = 0; level < pack->size(); ++level) {
        const QString name = QString("%1. %2").arg(level + 1).arg(LevelRef{pack, level}.name());
        header << tr("%1: solved").arg(name) << tr("%1: seconds").arg(name)
               << tr("%1: help").arg(name);
    }
    QList<QVariantList> lines{header};
    for (const Row& row : rows) {
        QVariantList& line = lines.emplace_back(QVariantList{row.player, row.solvedLevels.size()});
        for (int level = 0; level < pack->size(); ++level) {
            const auto result = row.solvedLevels.constFind(level);
            if (result == row.solvedLevels.cend())
                line << 0 << QVariant() << QVariant();
            else
                line << 1
                     << static_cast<qint64>(
                            std::chrono::floor<std::chrono::seconds>(result->time).count())
                     << result->helpText();
        }
    }
    return csvOf(lines, locale);
}

} // namespace baibian::chips
