#pragma once

#include "files/chips/pack_library.h"
#include "files/core/record_store.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace baibian::chips {

/// The packs on the Levels screen, with one row for each. A pack shows its progress once it has
/// been loaded.
class PackListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Role { NameRole = Qt::UserRole, IconRole, ProgressRole, SolvedShareRole };

    PackListModel(PackLibrary& library, const RecordStore& records);

    /// Loads the packs at the top of the list, one after another, so that they show their progress.
    void loadFirstPacks() { loadFrom(0); }
    qsizetype solvedIn(const PlayablePack& pack) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    void loadFrom(int row);
    void followLibrary();

    PackLibrary& m_library;
    const RecordStore& m_records;
    QList<PackLibrary::Entry> m_entries;
};

} // namespace baibian::chips
