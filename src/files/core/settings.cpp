#include "files/core/settings.h"

namespace baibian {
namespace {

constexpr FileFormat settingsFormat{"baibian-settings", 1};

} // namespace

void Settings::load()
{
    m_values = m_store.readAtOnce(m_file, settingsFormat).value("values").toObject();
}

void Settings::setValue(const QString& key, const QJsonValue& value)
{
    if (m_values.value(key) == value)
        return;
    QJsonObject values = m_values;
    values.insert(key, value);
    setValues(values);
}

void Settings::setValues(const QJsonObject& values)
{
    m_values = values;
    m_store.write(m_file, settingsFormat, [values] { return QJsonObject{{"values", values}}; });
}

} // namespace baibian
