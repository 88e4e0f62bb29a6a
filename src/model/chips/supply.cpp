#include "model/chips/supply.h"

#include "files/chips/made_levels.h"

#include <QRandomGenerator>

namespace baibian::chips {

void Supply::rollDice()
{
    make(Library::diceId, diceLevel);
}

void Supply::makeEndless(Grade grade)
{
    make(Library::endlessId, std::bind_front(endlessLevel, grade));
}

void Supply::openDaily(QDate date)
{
    make(Library::dailyId, [date](Random&) { return dailyLevel(date); });
}

QStringList Supply::offersOf(const QString& packId)
{
    if (packId == Library::diceId)
        return {tr("Roll the dice")};
    if (packId == Library::dailyId)
        return {tr("Today’s puzzle")};
    QStringList offers;
    for (const Grade grade : grades)
        offers.append(nameOf(grade).text());
    return packId == Library::endlessId ? offers : QStringList();
}

QString Supply::about(const QString& packId)
{
    if (packId == Library::diceId)
        return tr("Seven dice fix seven cells. Every roll can be solved.");
    if (packId == Library::dailyId)
        return tr("The same for everyone: easy on Monday, expert on Sunday.");
    return packId == Library::endlessId
               ? tr("A new level. The harder, the fewer solutions: an expert level has one.")
               : QString();
}

void Supply::takeOffer(const QString& packId, int offer)
{
    if (packId == Library::diceId)
        rollDice();
    else if (packId == Library::dailyId)
        openDaily(QDate::currentDate());
    else
        makeEndless(grades.at(offer));
}

void Supply::takeUsualOffer(const SharedPack& pack)
{
    if (pack->id == Library::endlessId && pack->size() > 0)
        continueAfter({pack, pack->size() - 1});
    else
        takeOffer(pack->id, 0);
}

QString Supply::nextTextOf(const QString& packId)
{
    if (packId == Library::diceId)
        return tr("Roll the dice");
    return packId == Library::dailyId ? tr("More like this") : QString();
}

bool Supply::continueAfter(const Place& place)
{
    const QString& id = place.pack->id;
    if (id == Library::diceId) {
        rollDice();
    } else if (id == Library::endlessId || id == Library::dailyId) {
        make(Library::endlessId, [puzzle = place.pack->puzzle(place.level)](Random& random) {
            return endlessLevel(gradeOf(puzzle).value_or(Grade::Easy), random);
        });
    }
    return !offersOf(id).isEmpty();
}

void Supply::make(const QString& packId, const std::function<Level(Random&)>& maker)
{
    const auto job = [maker](const std::stop_token&) {
        Random random(QRandomGenerator::global()->generate64());
        return maker(random);
    };
    m_job.start(job, [this, packId](const Level& level) {
        m_library.append(packId, level, [this](const Place& place) { emit made(place); });
    });
}

} // namespace baibian::chips
