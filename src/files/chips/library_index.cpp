#include "files/chips/library_index.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace baibian::chips {

bool isPackId(const QString& text)
{
    static const QRegularExpression pattern("\\A[a-z0-9]+\\z");
    return pattern.match(text).hasMatch();
}

std::optional<LibraryIndex> LibraryIndex::fromJson(const QJsonObject& object,
                                                   DroppedEntries& dropped)
{
    LibraryIndex index{
        {}, {object["pack"].toString(), object["level"].toInt(), object["key"].toString()}};
    const QJsonArray entries = object["packs"].toArray();
    for (qsizetype number = 1; number <= entries.size(); ++number) {
        const QJsonObject entry = entries[number - 1].toObject();
        const auto name = LocalizedName::fromJson(entry["name"]);
        if (name && isPackId(entry["id"].toString()))
            index.packs.append({entry["id"].toString(), *name});
        else
            dropped.append(
                tr("entry %1 of the list of packs: its id or its name is invalid").arg(number));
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
