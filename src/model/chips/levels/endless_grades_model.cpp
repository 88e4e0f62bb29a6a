#include "model/chips/levels/endless_grades_model.h"

#include "files/chips/generated_levels.h"
#include "files/chips/level_records.h"
#include "paint/chips/board_picture.h"

namespace baibian::chips {

EndlessGradesModel::EndlessGradesModel(const PackLibrary& library, LevelGenerator& generator,
                                       const RecordStore& records)
    : m_library(library), m_generator(generator), m_records(records)
{
}

void EndlessGradesModel::load()
{
    const std::array descriptions{tr("60 or more solutions"), tr("12 to 59 solutions"),
                                  tr("2 to 11 solutions"), tr("One solution"),
                                  tr("One solution, and no guess")};
    QList<Row> rows;
    for (const Grade grade : grades) {
        rows.append({{NameRole, nameOf(grade).text()},
                     {DescriptionRole, descriptions.at(rows.size())},
                     {DifficultyRole, dotsOf(grade)}});
    }
    setRows(rows);
    if (!m_examples.isEmpty())
        return;
    const auto generate = [](const std::stop_token&) {
        QVariantList examples;
        Random random(1);
        for (const Grade grade : grades)
            examples.append(QVariant::fromValue(std::optional(endlessPuzzle(grade, random))));
        return examples;
    };
    m_job.start(generate, [this](const QVariantList& examples) {
        m_examples = examples;
        refresh();
    });
}

QHash<int, QByteArray> EndlessGradesModel::roleNames() const
{
    return {{NameRole, "name"},
            {DescriptionRole, "about"},
            {DifficultyRole, "difficulty"},
            {ExampleRole, "example"},
            {SolvedCountRole, "solvedCount"}};
}

EndlessGradesModel::Row EndlessGradesModel::changingRoles(int row) const
{
    const SharedPack pack = m_library.loaded(PackLibrary::endlessId);
    int solved = 0;
    for (int level = 0; pack && level < pack->size(); ++level) {
        if (gradeInName(pack->pack.levels[level]) == grades.at(row)
            && isSolved(m_records.records(), pack->keys[level]))
            ++solved;
    }
    return {{ExampleRole, m_examples.value(row, false)}, {SolvedCountRole, solved}};
}

} // namespace baibian::chips
