#include "model/chips/solution_store.h"

#include "engine/chips/solutions.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {

QVariantList SolutionStore::solutionsOf(const QString& key, const Puzzle& puzzle)
{
    if (!m_requested.contains(key))
        read(key, puzzle, [] {});
    QVariantList solutions;
    for (const PlacedChips& solution : m_loaded.value(key).solutions)
        solutions.append(QVariant::fromValue(solution));
    return solutions;
}

void SolutionStore::add(const QString& key, const Puzzle& puzzle, const PlacedChips& solution)
{
    read(key, puzzle, [=, this] {
        FoundSolutions& found = m_loaded[key];
        if (!found.solutions.empty()
            && areTheSameSolution(puzzle, found.solutions.back(), solution))
            return;
        found.add(puzzle, solution);
        m_store.write(solutionsFile(key), FoundSolutions::format,
                      [found] { return found.toJson(); });
    });
}

void SolutionStore::read(const QString& key, const Puzzle& puzzle,
                         const std::function<void()>& done)
{
    m_requested.insert(key);
    m_store.read(solutionsFile(key), FoundSolutions::format,
                 std::bind_front(FoundSolutions::fromJson, puzzle), this,
                 [=, this](std::optional<FoundSolutions> stored) {
                     // A loaded list is kept, since it may hold newer solutions.
                     if (!m_loaded.contains(key))
                         m_loaded.insert(key, std::move(stored).value_or(FoundSolutions()));
                     done();
                     emit changed(key);
                 });
}

} // namespace baibian::chips
