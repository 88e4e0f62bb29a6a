#include "model/chips/level_generator.h"

#include "files/chips/generated_levels.h"

#include <QRandomGenerator>

namespace baibian::chips {

void LevelGenerator::rollDice()
{
    make(PackLibrary::diceId, diceLevel);
}

void LevelGenerator::makeEndless(Grade grade)
{
    make(PackLibrary::endlessId, std::bind_front(endlessLevel, grade));
}

void LevelGenerator::openDaily(QDate date)
{
    make(PackLibrary::dailyId, [date](Random&) { return dailyLevel(date); });
}

void LevelGenerator::makeDefaultLevel(const SharedPack& pack)
{
    if (pack->id == PackLibrary::dailyId)
        openDaily(QDate::currentDate());
    else if (pack->id == PackLibrary::endlessId && pack->size() == 0)
        makeEndless(Grade::Easy);
    else
        continueAfter({pack, pack->size() - 1});
}

QString LevelGenerator::nextButtonText(const QString& packId)
{
    if (packId == PackLibrary::diceId)
        return tr("Roll the dice");
    return packId == PackLibrary::dailyId ? tr("More like this") : tr("New pattern");
}

bool LevelGenerator::continueAfter(const LevelRef& place)
{
    const QString& id = place.pack->id;
    if (id == PackLibrary::diceId) {
        rollDice();
    } else if (id == PackLibrary::endlessId
               && gradeInName(place.pack->pack.levels[place.level]) == Grade::Logic) {
        makeEndless(Grade::Logic);
    } else if (id == PackLibrary::endlessId || id == PackLibrary::dailyId) {
        make(PackLibrary::endlessId, [puzzle = place.pack->puzzle(place.level)](Random& random) {
            return endlessLevel(gradeOf(puzzle).value_or(Grade::Easy), random);
        });
    }
    return PackLibrary::isGenerated(id);
}

void LevelGenerator::make(const QString& packId, const std::function<Level(Random&)>& maker)
{
    const auto job = [maker](const std::stop_token&) {
        Random random(QRandomGenerator::global()->generate64());
        return maker(random);
    };
    m_job.start(job, std::bind_front(&LevelGenerator::add, this, packId));
}

void LevelGenerator::add(const QString& packId, const Level& level)
{
    m_library.append(packId, level, [this](const LevelRef& place) { emit made(place); });
}

} // namespace baibian::chips
