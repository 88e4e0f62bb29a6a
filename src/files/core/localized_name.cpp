#include "files/core/localized_name.h"
#include "files/core/input.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <algorithm>

namespace baibian {
namespace {

// The names that come with the program are translated from their Simplified Chinese. One that is
// made at run time, such as a date with a difficulty, is translated word by word.
QString inTraditionalChinese(const QString& simplified)
{
    const auto translated = [](const QString& text) {
        return QCoreApplication::translate("BundledName", text.toUtf8().constData());
    };
    if (const QString whole = translated(simplified); whole != simplified)
        return whole;
    QStringList words = simplified.split(' ');
    std::ranges::transform(words, words.begin(), translated);
    return words.join(' ');
}

} // namespace

LocalizedName::LocalizedName(const QString& text)
{
    add({}, text);
}

LocalizedName::LocalizedName(const QString& english, const QString& chinese)
{
    add("en", english);
    add("zh_CN", chinese);
}

LocalizedName LocalizedName::shortened(const QString& text)
{
    return LocalizedName(firstCharacters(text, maxLength).toString());
}

std::optional<LocalizedName> LocalizedName::fromJson(const QJsonValue& value)
{
    if (value.isUndefined() || value.isNull())
        return LocalizedName();
    if (value.isString() || value.isDouble())
        return LocalizedName(value.toVariant().toString());
    if (!value.isObject())
        return std::nullopt;

    LocalizedName name;
    const QJsonObject byLanguage = value.toObject();
    for (auto entry = byLanguage.begin(); entry != byLanguage.end(); ++entry) {
        if (!entry.value().isString())
            return std::nullopt;
        name.add(entry.key(), entry.value().toString());
    }
    return name;
}

QJsonValue LocalizedName::toJson() const
{
    if (m_byLanguage.size() == 1 && m_byLanguage.firstKey().isEmpty())
        return m_byLanguage.first();
    QJsonObject byLanguage;
    for (auto entry = m_byLanguage.begin(); entry != m_byLanguage.end(); ++entry)
        byLanguage.insert(entry.key(), entry.value());
    return byLanguage;
}

QString LocalizedName::text(const QLocale& locale) const
{
    if (m_byLanguage.contains(locale.name()))
        return m_byLanguage.value(locale.name());
    if (locale.script() == QLocale::TraditionalHanScript && m_byLanguage.contains("zh_CN"))
        return inTraditionalChinese(m_byLanguage.value("zh_CN"));
    for (const QLocale::Language language : {locale.language(), QLocale::English}) {
        for (auto entry = m_byLanguage.begin(); entry != m_byLanguage.end(); ++entry) {
            if (!entry.key().isEmpty() && QLocale(entry.key()).language() == language)
                return entry.value();
        }
    }
    return isEmpty() ? QString() : m_byLanguage.first();
}

bool LocalizedName::isTooLong() const
{
    return std::ranges::any_of(m_byLanguage, [](const QString& text) {
        return firstCharacters(text, maxLength).size() < text.size();
    });
}

void LocalizedName::add(const QString& language, const QString& text)
{
    if (!text.isEmpty())
        m_byLanguage.insert(language, text);
}

} // namespace baibian
