#pragma once

#include "files/core/file_store.h"

#include <QVariant>

namespace baibian {

/// The player's settings, read once at the start and written in the background. They go through a
/// FileStore because QSettings loses them all when the disk is full.
class Settings {
public:
    explicit Settings(FileStore& store) : m_store(store) {}

    void load();
    QVariant value(const QString& key) const { return m_values.value(key).toVariant(); }
    /// Stores the value, or removes the setting if the value is QJsonValue::Undefined.
    void setValue(const QString& key, const QJsonValue& value);

private:
    FileStore& m_store;
    QJsonObject m_values;
};

} // namespace baibian
