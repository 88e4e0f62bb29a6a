#include "model/core/home/game_progress.h"

#include "model/core/play_clock.h"

#include <QCoreApplication>
#include <QLocale>

namespace baibian {
namespace {

QString periodOf(const QList<Record>& records)
{
    const auto dayOf = [](const Record& record) {
        //: A date format of Qt for a day, its month and its year
        const QString format = QCoreApplication::translate("PersonalBest", "d MMM yyyy");
        return QLocale().toString(record.date.toLocalTime(), format);
    };
    const QString first = dayOf(records.first());
    return first == dayOf(records.last()) ? first : first + " – " + dayOf(records.last());
}

// Returns a PersonalBest that lacks only the text of its best result.
template <class ResultOf>
QList<PersonalBest> historyOf(const QString& title, QList<Record> records, ResultOf resultOf)
{
    records.removeIf([](const Record& record) { return record.assisted; });
    if (records.isEmpty())
        return {};
    std::ranges::stable_sort(records, std::less(), &Record::date);
    PersonalBest history{.title = title, .period = periodOf(records)};
    for (const Record& record : std::as_const(records))
        history.results.append(static_cast<qreal>(resultOf(record)));
    return {history};
}

} // namespace

QList<PersonalBest> PersonalBest::fastestWin(const QString& title, QList<Record> records)
{
    records.removeIf(
        [](const Record& record) { return record.outcome.ending != Outcome::Ending::Won; });
    QList<PersonalBest> bests =
        historyOf(title, records, [](const Record& record) { return record.time.count(); });
    for (PersonalBest& each : bests)
        each.best =
            exactClockText(std::chrono::milliseconds(qRound64(std::ranges::min(each.results))));
    return bests;
}

QList<PersonalBest> PersonalBest::highestScore(const QString& title, QList<Record> records,
                                               const QString& stat)
{
    const auto scoreOf = [&](const Record& record) { return record.outcome.stats.value(stat); };
    records.removeIf([&](const Record& record) { return scoreOf(record) <= 0; });
    QList<PersonalBest> bests = historyOf(title, records, scoreOf);
    for (PersonalBest& each : bests) {
        each.best = QLocale().toString(std::ranges::max(each.results), 'f', 0);
        each.isTime = false;
    }
    return bests;
}

} // namespace baibian
