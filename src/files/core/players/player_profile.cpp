#include "files/core/players/player_profile.h"

#include "files/core/input.h"

#include <QRegularExpression>

namespace baibian {
namespace {

const QStringList& experienceNames()
{
    static const QStringList names{"unknown", "beginner", "experienced"};
    return names;
}

} // namespace

const QStringList& PlayerProfile::avatars()
{
    static const QStringList ids{"panda", "fox", "cat",   "dog",  "rabbit",  "frog",
                                 "owl",   "pig", "tiger", "bear", "penguin", "chick"};
    return ids;
}

QString PlayerProfile::cleanedName(const QString& typed)
{
    static const QRegularExpression controls(R"(\p{Cc})");
    return typed.normalized(QString::NormalizationForm_C).replace(controls, " ").simplified();
}

QString PlayerProfile::nameError(const QString& typed)
{
    const QString name = cleanedName(typed);
    static const QRegularExpression visible(R"([^\p{Cf}\p{Z}\p{M}])");
    if (!name.contains(visible))
        return tr("A player needs a name.");
    if (firstCharacters(name, maxNameLength) != name)
        return tr("A name can have up to %1 characters.").arg(maxNameLength);
    return {};
}

PlayerProfile PlayerProfile::fromJson(const QJsonObject& object)
{
    const QString avatar = object["avatar"].toString();
    const qsizetype experience = experienceNames().indexOf(object["experience"].toString());
    const QString name = cleanedName(object["name"].toString());
    return {firstCharacters(name, maxNameLength).trimmed().toString(),
            avatars().contains(avatar) ? avatar : avatars().first(),
            static_cast<Experience>(std::max<qsizetype>(0, experience)),
            object["hidesAnswer"].toBool(),
            object["hidesEditor"].toBool(),
            object["hidesFiles"].toBool(),
            object["removed"].toBool(),
            object["id"].toInt()};
}

QJsonObject PlayerProfile::toJson() const
{
    return {{"name", name},
            {"avatar", avatar},
            {"experience", experienceNames().at(static_cast<int>(experience))},
            {"hidesAnswer", hidesAnswer},
            {"hidesEditor", hidesEditor},
            {"hidesFiles", hidesFiles},
            {"removed", isRemoved},
            {"id", id}};
}

} // namespace baibian
