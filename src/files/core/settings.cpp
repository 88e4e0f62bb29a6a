#include "files/core/settings.h"

namespace baibian {
namespace {

constexpr FileFormat settingsFormat{"baibian-settings", 1};
constexpr auto settingsFile = "settings.json";

} // namespace

void Settings::load()
{
    m_values = m_store.readAtOnce(settingsFile, settingsFormat).value("values").toObject();
}

void Settings::setValue(const QString& key, const QJsonValue& value)
{
    if (m_values.value(key) == value)
        return;
    m_values.insert(key, value);
    m_store.write(settingsFile, settingsFormat,
                  [values = m_values] { return QJsonObject{{"values", values}}; });
}

} // namespace baibian
