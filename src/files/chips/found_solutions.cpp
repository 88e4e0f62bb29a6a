#include "files/chips/found_solutions.h"

#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"

#include <QJsonArray>

namespace baibian::chips {

std::optional<FoundSolutions>
FoundSolutions::fromJson(const Puzzle& puzzle, const QJsonObject& object, DroppedEntries& dropped)
{
    FoundSolutions found;
    const QJsonArray texts = object["solutions"].toArray();
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (const auto placedChips =
                parsePlacedChips(texts[index].toString().toStdString(), puzzle))
            found.solutions.push_back(*placedChips);
        else
            dropped.append(tr("found solution %1: its list of chips is invalid").arg(index + 1));
    }
    return found;
}

QJsonObject FoundSolutions::toJson() const
{
    QJsonArray texts;
    for (const PlacedChips& placedChips : solutions)
        texts.append(QString::fromStdString(placedChipsText(placedChips)));
    return {{"solutions", texts}};
}

void FoundSolutions::add(const Puzzle& puzzle, const PlacedChips& solution)
{
    std::erase_if(solutions, [&](const PlacedChips& known) {
        return areTheSameSolution(puzzle, solution, known);
    });
    solutions.push_back(solution);
}

} // namespace baibian::chips
