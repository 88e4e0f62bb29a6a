#include "files/chips/library_index.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace baibian::chips {

bool isPackId(const QString& text)
{
    static const QRegularExpression pattern("\\A[a-z0-9]+\\z");
    return pattern.match(text).hasMatch();
}

std::optional<LibraryIndex> LibraryIndex::fromJson(const QJsonObject& object)
{
    LibraryIndex index{
        {}, {object["pack"].toString(), object["level"].toInt(), object["key"].toString()}};
    const QJsonArray entries = object["packs"].toArray();
    for (const QJsonValueConstRef value : entries) {
        const QJsonObject entry = value.toObject();
        const auto name = LocalizedName::fromJson(entry["name"]);
        if (!name || !isPackId(entry["id"].toString()))
            return std::nullopt;
        index.packs.append({entry["id"].toString(), *name});
    }
    return index;
}

QJsonObject LibraryIndex::toJson() const
{
    QJsonArray entries;
    for (const Entry& entry : packs)
        entries.append(QJsonObject{{"id", entry.id}, {"name", entry.name.toJson()}});
    return {{"packs", entries},
            {"pack", bookmark.pack},
            {"level", bookmark.level},
            {"key", bookmark.key}};
}

} // namespace baibian::chips
