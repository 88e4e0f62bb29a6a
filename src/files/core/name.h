#pragma once

#include <QJsonValue>
#include <QLocale>
#include <QMap>
#include <QString>

#include <optional>

namespace baibian {

/// What someone called a level or a pack, perhaps in several languages. It is only ever text.
class Name {
public:
    static constexpr int maxLength = 200;

    Name() = default;
    explicit Name(const QString& text);
    Name(const QString& english, const QString& chinese);

    /// From a string, a number, or an object of strings by language.
    static std::optional<Name> fromJson(const QJsonValue& value);
    QJsonValue toJson() const;

    /// In the locale's language, or else in English, or else in any.
    QString text(const QLocale& locale = {}) const;
    bool isEmpty() const { return m_byLanguage.isEmpty(); }
    bool isTooLong() const;

    bool operator==(const Name&) const = default;

private:
    void add(const QString& language, const QString& text);

    QMap<QString, QString> m_byLanguage; // Under "" if no language was given.
};

} // namespace baibian
