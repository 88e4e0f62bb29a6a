#pragma once

#include "files/core/file_store.h"
#include "files/core/records.h"

namespace baibian {

/// Keeps the records of one game in memory, and writes them to their file whenever they change.
class RecordStore : public QObject {
    Q_OBJECT

public:
    RecordStore(const QString& gameFolder, FileStore& store);

    static QString fileIn(const QString& gameFolder) { return gameFolder + "/records.json"; }

    const Records& records() const { return m_records; }
    void add(const QString& key, const Record& record, bool replacesLast);

    /// Replaces all records under this key.
    void setAll(const QString& key, const QList<Record>& all);

signals:
    void changed();

private:
    QString m_file;
    FileStore& m_store;
    Records m_records;
};

} // namespace baibian
