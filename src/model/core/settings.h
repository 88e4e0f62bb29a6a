#pragma once

#include "files/core/store.h"

#include <QVariant>

namespace baibian {

/// The player's choices: read once at the start, and written in the background. They go through a
/// Store because QSettings loses them all when the disk is full.
class Settings {
public:
    explicit Settings(Store& store) : m_store(store) {}

    void load();
    QVariant value(const QString& key) const { return m_values.value(key).toVariant(); }
    void setValue(const QString& key, const QJsonValue& value);

private:
    Store& m_store;
    QJsonObject m_values;
};

} // namespace baibian
