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
    const std::array abouts{tr("60 or more solutions"), tr("12 to 59 solutions"),
                            tr("2 to 11 solutions"), tr("One solution"),
                            tr("One solution, and no guess")};
    QList<Row> rows;
    for (const Grade grade : grades) {
        rows.append({{NameRole, nameOf(grade).text()},
                     {AboutRole, abouts.at(rows.size())},
                     {DifficultyRole, grade == Grade::Logic ? 0 : static_cast<int>(grade) + 1}});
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
            {AboutRole, "about"},
            {DifficultyRole, "difficulty"},
            {ExampleRole, "example"},
            {SolvedCountRole, "solvedCount"}};
}

EndlessGradesModel::Row EndlessGradesModel::changingRoles(int row) const
{
    const SharedPack pack = m_library.loaded(PackLibrary::endlessId);
    const LocalizedName name = nameOf(grades.at(row));
    int solved = 0;
    for (int level = 0; pack && level < pack->size(); ++level) {
        if (pack->pack.levels[level].name == name
            && isSolved(m_records.records(), pack->keys[level]))
            ++solved;
    }
    return {{ExampleRole, m_examples.value(row, false)}, {SolvedCountRole, solved}};
}

} // namespace baibian::chips
