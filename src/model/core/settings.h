#pragma once

#include "files/core/store.h"

#include <QVariantHash>

namespace baibian {

/// The player's choices: read once at the start, and written in the background.
class Settings {
public:
    Settings(QString path, Store& store);

    QVariant value(const QString& key) const { return m_values.value(key); }
    void setValue(const QString& key, const QVariant& value);

private:
    QString m_path;
    Store& m_store;
    QVariantHash m_values;
};

} // namespace baibian
