#include "model/falling/result_text.h"

#include "model/core/play_clock.h"
#include "model/falling/mode_text.h"

namespace baibian::falling {

QString ResultText::result(const Mode& mode, const Record& record)
{
    const auto& stats = record.outcome.stats;
    if (mode.id == ModeId::Versus)
        return QString("%1 : %2").arg(stats.value("roundsWon")).arg(stats.value("roundsLost"));
    if (!mode.isRace)
        return grouped(stats.value("score"));
    return record.outcome.ending == Outcome::Ending::Won ? preciseClockText(record.time)
                                                         : tr("Not finished");
}

QString ResultText::details(const Mode& mode, const Record& record)
{
    const auto& stats = record.outcome.stats;
    QStringList parts;
    if (mode.id == ModeId::Versus)
        parts << ModeText::opponent(static_cast<int>(stats.value("opponent")))
              << tr("%n row(s) sent", nullptr, static_cast<int>(stats.value("sent")));
    else if (mode.id == ModeId::Dig)
        parts << tr("%n grey row(s)", nullptr, static_cast<int>(stats.value("garbage")));
    else if (!mode.isRace || record.outcome.ending != Outcome::Ending::Won)
        parts << tr("%n row(s)", nullptr, static_cast<int>(stats.value("rows")));
    if (stats.value("handicap") != 0)
        parts << tr("handicap");
    if (record.assisted)
        parts << tr("assisted");
    if (stats.contains(unrankedMark))
        parts << tr("known pieces");
    if (mode.hasGravity)
        parts << tr("%1 pieces/s")
                     .arg(rateText(record.moves,
                                   std::chrono::duration<double>(record.time).count()));
    if (stats.contains("keys")) {
        parts << tr("%1 keys/piece")
                     .arg(rateText(static_cast<double>(stats.value("keys")), record.moves))
              << tr("%n fault(s)", nullptr, static_cast<int>(stats.value("faults")));
    }
    return parts.join(" · ");
}

std::optional<qreal> ResultText::value(const Mode& mode, const Record& record)
{
    const auto& stats = record.outcome.stats;
    if (record.assisted || stats.contains(unrankedMark))
        return std::nullopt;
    if (mode.isRace) {
        return record.outcome.ending == Outcome::Ending::Won
                   ? std::optional<qreal>(record.time.count())
                   : std::nullopt;
    }
    const qint64 value = stats.value(mode.id == ModeId::Versus ? "sent" : "score");
    return value > 0 ? std::optional<qreal>(value) : std::nullopt;
}

QList<Record> ResultText::ranking(const Mode& mode, QList<Record> records)
{
    records.removeIf([&](const Record& record) { return !value(mode, record); });
    std::ranges::stable_sort(records, {}, [&](const Record& record) {
        return (mode.isRace ? 1 : -1) * value(mode, record).value_or(0);
    });
    return records;
}

} // namespace baibian::falling
