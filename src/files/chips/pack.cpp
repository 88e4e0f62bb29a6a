#include "files/chips/pack.h"
#include "files/chips/level_error_text.h"
#include "files/core/input.h"

#include <QCoreApplication>

namespace baibian::chips {

QString nameOrNumber(const QString& name, int number)
{
    return name.isEmpty() ? QCoreApplication::translate("Level", "Level %1").arg(number) : name;
}

QStringList removeInvalidLevels(Pack& pack)
{
    QStringList lines;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        if (const Level& level = pack.levels[index]; !level.puzzle)
            lines.append(
                causeAtLine({LevelErrorText::inLevel(index + 1, level.name, level.puzzle.error()),
                             level.line}));
    }
    std::erase_if(pack.levels, [](const Level& level) { return !level.puzzle; });
    return lines;
}

} // namespace baibian::chips
