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
    Q_PROPERTY(bool isLong READ isLong NOTIFY countChanged FINAL)

public:
    enum Role { NameRole = Qt::UserRole, ProgressRole };

    PackListModel(PackLibrary& library, const RecordStore& records);

    /// Whether there are too many packs to show them all at once.
    bool isLong() const { return rowCount() > 9; }
    /// Loads every pack of a short list, so that each shows its progress.
    void loadIfShort();
    qsizetype solvedIn(const PlayablePack& pack) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    void followLibrary();

    PackLibrary& m_library;
    const RecordStore& m_records;
    QList<PackLibrary::Entry> m_entries;
};

} // namespace baibian::chips
