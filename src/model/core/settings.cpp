#include "model/core/settings.h"

#include <QCoreApplication>
#include <QSettings>

namespace baibian {

Settings::Settings(QString path, Store& store) : m_path(std::move(path)), m_store(store)
{
    const QSettings file(m_path, QSettings::IniFormat);
    const QStringList keys = file.allKeys();
    for (const QString& key : keys)
        m_values.insert(key, file.value(key));
}

void Settings::setValue(const QString& key, const QVariant& value)
{
    if (m_values.value(key) == value)
        return;
    m_values.insert(key, value);
    m_store.writeElsewhere(m_path, [path = m_path, key, value] {
        QSettings file(path, QSettings::IniFormat);
        file.setValue(key, value);
        file.sync();
        return file.status() == QSettings::AccessError
                   ? QCoreApplication::translate("Settings", "the file can’t be written")
                   : QString();
    });
}

} // namespace baibian
