#pragma once

#include <QJsonValue>
#include <QLocale>
#include <QMap>
#include <QString>

#include <optional>

namespace baibian {

/// The name of a level or a pack, in one or more languages. It is always shown as plain text.
class LocalizedName {
public:
    /// The limit counts characters as a reader sees them, so an emoji is one.
    static constexpr int maxLength = 200;

    LocalizedName() = default;
    explicit LocalizedName(const QString& text);
    LocalizedName(const QString& english, const QString& chinese);

    /// Makes a name from the first maxLength characters of the text.
    static LocalizedName shortened(const QString& text);
    /// Reads a name from a string, a number, or an object that maps languages to strings.
    static std::optional<LocalizedName> fromJson(const QJsonValue& value);
    QJsonValue toJson() const;

    /// Returns the name in the locale's language, or else in English, or else in any language.
    QString text(const QLocale& locale = {}) const;
    bool isEmpty() const { return m_byLanguage.isEmpty(); }
    bool isTooLong() const;

    bool operator==(const LocalizedName&) const = default;

private:
    void add(const QString& language, const QString& text);

    QMap<QString, QString> m_byLanguage; // A name without a language is stored under the empty key.
};

} // namespace baibian
