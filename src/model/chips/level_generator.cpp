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

QStringList LevelGenerator::offersOf(const QString& packId)
{
    if (packId == PackLibrary::diceId)
        return {tr("Roll the dice")};
    if (packId == PackLibrary::dailyId)
        return {tr("Today’s puzzle")};
    QStringList offers;
    for (const Grade grade : grades)
        offers.append(nameOf(grade).text());
    return packId == PackLibrary::endlessId ? offers : QStringList();
}

QString LevelGenerator::about(const QString& packId)
{
    if (packId == PackLibrary::diceId)
        return tr("Seven dice fix seven cells. Every roll can be solved.");
    if (packId == PackLibrary::dailyId)
        return tr("The same for everyone: easy on Monday, expert on Sunday.");
    return packId == PackLibrary::endlessId
               ? tr("A new level. The harder, the fewer solutions: an expert level has one.")
               : QString();
}

void LevelGenerator::takeOffer(const QString& packId, int offer)
{
    if (packId == PackLibrary::diceId)
        rollDice();
    else if (packId == PackLibrary::dailyId)
        openDaily(QDate::currentDate());
    else
        makeEndless(grades.at(offer));
}

void LevelGenerator::takeUsualOffer(const SharedPack& pack)
{
    if (pack->id == PackLibrary::endlessId && pack->size() > 0)
        continueAfter({pack, pack->size() - 1});
    else
        takeOffer(pack->id, 0);
}

QString LevelGenerator::nextTextOf(const QString& packId)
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
    } else if (id == PackLibrary::endlessId || id == PackLibrary::dailyId) {
        make(PackLibrary::endlessId, [puzzle = place.pack->puzzle(place.level)](Random& random) {
            return endlessLevel(gradeOf(puzzle).value_or(Grade::Easy), random);
        });
    }
    return !offersOf(id).isEmpty();
}

void LevelGenerator::make(const QString& packId, const std::function<Level(Random&)>& maker)
{
    const auto job = [maker](const std::stop_token&) {
        Random random(QRandomGenerator::global()->generate64());
        return maker(random);
    };
    m_job.start(job, [this, packId](const Level& level) {
        m_library.append(packId, level, [this](const LevelRef& place) { emit made(place); });
    });
}

} // namespace baibian::chips
