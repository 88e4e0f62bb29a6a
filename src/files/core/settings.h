#pragma once

#include "files/core/file_store.h"

#include <QVariant>

namespace baibian {

/// One player's settings, read once at the start and written in the background. They go through a
/// FileStore because QSettings loses them all when the disk is full.
class Settings {
public:
    static constexpr auto fileName = "settings.json";

    Settings(FileStore& store, QString file) : m_store(store), m_file(std::move(file)) {}

    void load();
    QVariant value(const QString& key) const { return m_values.value(key).toVariant(); }
    /// Stores the value, or removes the setting if the value is QJsonValue::Undefined.
    void setValue(const QString& key, const QJsonValue& value);
    const QJsonObject& values() const { return m_values; }
    void setValues(const QJsonObject& values);

private:
    FileStore& m_store;
    QString m_file;
    QJsonObject m_values;
};

} // namespace baibian
