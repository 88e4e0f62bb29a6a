#pragma once

#include "files/core/record_store.h"
#include "model/chips/level_generator.h"
#include "model/core/diffing_list_model.h"

namespace baibian::chips {

/// The grades of Endless, with one row for each.
class EndlessGradesModel : public baibian::DiffingListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Role {
        NameRole = Qt::UserRole,
        DescriptionRole,
        DifficultyRole, ///< This goes from 1 to 4, and is 0 for Logic, whose levels differ in it.
        ExampleRole,    ///< This is a puzzle of the grade, once it has been generated.
        SolvedCountRole,
    };

    EndlessGradesModel(const PackLibrary& library, LevelGenerator& generator,
                       const RecordStore& records);

    /// Brings the rows up to date. Call it whenever they come into view.
    Q_INVOKABLE void load();
    Q_INVOKABLE void play(int row) { m_generator.makeEndless(grades.at(row)); }

    QHash<int, QByteArray> roleNames() const override;

private:
    Row changingRoles(int row) const override;

    const PackLibrary& m_library;
    LevelGenerator& m_generator;
    const RecordStore& m_records;
    QVariantList m_examples;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
