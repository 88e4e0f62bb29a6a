#include "model/chips/chips_progress_calculator.h"

#include "files/chips/bundled_packs.h"
#include "files/chips/generated_levels.h"
#include "files/chips/level_records.h"
#include "model/chips/dice_race.h"

#include <QTimer>

namespace baibian::chips {

void ChipsProgressCalculator::loadPacksThenReport(qsizetype index, const Done& done)
{
    // Packs further down the list count only once they have been opened.
    constexpr qsizetype packsToLoad = 60;
    if (index >= std::min(packsToLoad, m_library.entries().size())) {
        m_job.start(
            std::bind_front(dailyStreak, m_records.records(), QDate::currentDate()),
            [this, done](int streak) { done({packs(), bests(), badges(), stars(), streak}); });
        return;
    }
    // A bundled pack is read on this thread, so the window gets to draw between two packs.
    QTimer::singleShot(0, this, [=, this] {
        m_library.load(m_library.entries().value(index).id,
                       [=, this](const SharedPack&) { loadPacksThenReport(index + 1, done); });
    });
}

QList<PackProgress> ChipsProgressCalculator::packs() const
{
    const Records& records = m_records.records();
    QList<PackProgress> list;
    for (const PackLibrary::Entry& entry : m_library.entries()) {
        PackProgress pack{entry.name.text(), entry.icon};
        const QStringList keys = keysOf(entry.id);
        for (const QString& key : keys) {
            pack.stars += hasStar(records, key) ? 1 : 0;
            pack.solved += isSolved(records, key) ? 1 : 0;
        }
        pack.total = PackLibrary::isGenerated(entry.id) ? 0 : static_cast<int>(keys.size());
        if (pack.solved > 0 || BundledPack::find(entry.id) != nullptr)
            list.append(pack);
    }
    return list;
}

int ChipsProgressCalculator::stars() const
{
    QSet<QString> levels;
    const Records& records = m_records.records();
    const QStringList keys = records.keys();
    for (const QString& key : keys) {
        if (!DiceRace::isKeyOfTurn(key) && records.best(key, false))
            levels.insert(levelKeyOf(key));
    }
    return static_cast<int>(levels.size());
}

QList<PersonalBest> ChipsProgressCalculator::bests() const
{
    const auto bestOf = [this](const QString& name, const QStringList& keys) {
        return PersonalBest::fastestWin(tr("Chips · %1").arg(name), firstResultsOf(keys));
    };
    QList<PersonalBest> list;
    for (const QString id : {BundledPack::classicId, PackLibrary::diceId, PackLibrary::dailyId})
        list += bestOf(m_library.entries().value(m_library.indexOf(id)).name.text(), keysOf(id));
    for (const Grade grade : grades)
        list += bestOf(nameOf(grade).text(), keysOf(PackLibrary::endlessId, grade));
    return list;
}

QList<BadgeProgress> ChipsProgressCalculator::badges() const
{
    const Records& records = m_records.records();
    const auto solved = [&](const QStringList& keys) {
        return std::ranges::count_if(keys, std::bind_front(isSolved, std::cref(records)));
    };
    const auto starsIn = [&](const QStringList& keys) {
        return std::ranges::count_if(keys, std::bind_front(hasStar, std::cref(records)));
    };
    const auto isComplete = [&](const QString& id) {
        return solved(keysOf(id)) == keysOf(id).size();
    };
    const auto silhouettes = std::ranges::count_if(keysOf("tangram"), [&](const QString& key) {
        return records.best(key, false).has_value();
    });
    const bool hasQuickRoll =
        std::ranges::any_of(firstResultsOf(keysOf(PackLibrary::diceId)), [](const Record& record) {
            return !record.assisted && record.time < std::chrono::minutes(1);
        });

    return {
        {"firstStar", "star", tr("First star"), tr("Solve a Chips level without help."),
         stars() > 0},
        {"firstSteps", "sprout", tr("Up and running"), tr("Solve all of First steps."),
         isComplete("first-steps")},
        {"firstTangrams", "triangles", tr("Shape maker"), tr("Solve all of First tangrams."),
         isComplete("first-tangrams")},
        {"classic", "chips", tr("Classic collector"), tr("Solve all of Classic."),
         isComplete(BundledPack::classicId)},
        {"silhouettes", "silhouette", tr("Shadow reader"),
         tr("Solve ten silhouettes of Tangram without help."), silhouettes >= 10},
        {"logic", "hint", tr("Logician"), tr("Solve twenty Logic levels without help."),
         starsIn(keysOf("logic")) >= 20},
        {"pentominoes", "pentomino", tr("High five"),
         tr("Solve a level of Pentominoes without help."), starsIn(keysOf("pentominoes")) > 0},
        {"quickRoll", "dice", tr("Quick hands"),
         tr("Solve a new roll of the dice in under a minute, without help."), hasQuickRoll},
        {"expert", "endless", tr("Expert"), tr("Solve an Expert level of Endless without help."),
         starsIn(keysOf(PackLibrary::endlessId, Grade::Expert)) > 0},
        {"sevenDays", "calendar", tr("Seven days"), tr("Solve seven daily puzzles."),
         solved(keysOf(PackLibrary::dailyId)) >= 7},
        {"race", "players", tr("Racer"), tr("Start a dice race, and finish your turn."),
         records.contains(DiceRace::keyOfTurn(0))},
    };
}

QStringList ChipsProgressCalculator::keysOf(const QString& packId, std::optional<Grade> grade) const
{
    const SharedPack pack = m_library.loaded(packId);
    QStringList keys;
    for (int level = 0; pack && level < pack->size(); ++level) {
        if (!grade || gradeInName(pack->pack.levels[level]) == grade)
            keys.append(pack->keys[level]);
    }
    return keys;
}

// Only a level's first result counts, because a later one may come from memory.
QList<Record> ChipsProgressCalculator::firstResultsOf(const QStringList& keys) const
{
    QList<Record> results;
    for (const QString& key : keys)
        results += m_records.records().all(key).mid(0, 1);
    return results;
}

} // namespace baibian::chips
