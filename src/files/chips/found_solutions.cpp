#include "files/chips/found_solutions.h"

#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"

#include <QJsonArray>

namespace baibian::chips {

std::optional<FoundSolutions> FoundSolutions::fromJson(const Puzzle& puzzle,
                                                       const QJsonObject& object)
{
    FoundSolutions found;
    const QJsonArray texts = object["solutions"].toArray();
    for (const QJsonValueConstRef text : texts) {
        const auto seats = parseSeats(text.toString().toStdString(), puzzle);
        if (!seats)
            return std::nullopt;
        found.solutions.push_back(*seats);
    }
    return found;
}

QJsonObject FoundSolutions::toJson() const
{
    QJsonArray texts;
    for (const Seats& seats : solutions)
        texts.append(QString::fromStdString(seatsText(seats)));
    return {{"solutions", texts}};
}

bool FoundSolutions::add(const Puzzle& puzzle, const Seats& solution)
{
    const bool isNew = std::ranges::none_of(
        solutions, [&](const Seats& known) { return areTheSameSolution(puzzle, solution, known); });
    if (isNew)
        solutions.push_back(solution);
    return isNew;
}

} // namespace baibian::chips
