#include "files/core/players/player_export.h"

#include "files/core/output.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace baibian {
namespace {

bool hasExportHeader(const QByteArray& bytes)
{
    constexpr int searchedBytes = 100;
    static const QRegularExpression key(R"("format"\s*:\s*"baibian-players")");
    return key.match(QString::fromLatin1(bytes.left(searchedBytes))).hasMatch();
}

// Such a path cannot lead out of the folder into which it is written.
bool isSafeRelativePath(const QString& path)
{
    static const QRegularExpression pattern(R"(\A([\w-]{1,80}/){1,4}[\w-]{1,80}\.[a-z]{1,8}\z)");
    return pattern.match(path).hasMatch();
}

QJsonObject filesToJson(const FileContents& files)
{
    QJsonObject object;
    for (const auto [path, bytes] : files.asKeyValueRange()) {
        if (isSafeRelativePath(path))
            object.insert(path, QString::fromLatin1(bytes.toBase64()));
    }
    return object;
}

Result<FileContents, QString> filesFromJson(const QJsonObject& object)
{
    FileContents files;
    for (auto file = object.begin(); file != object.end(); ++file) {
        if (!isSafeRelativePath(file.key()))
            return PlayerExport::tr("it holds “%1”, which is not one of Baibian’s files")
                .arg(excerpt(file.key()));
        files.insert(file.key(), QByteArray::fromBase64(file.value().toString().toLatin1()));
    }
    return files;
}

// The checksum is of the parsed values, so that a change of spacing or line ends does no harm.
QString checksumOf(const QJsonObject& object)
{
    const QJsonDocument content(QJsonArray{object["players"], object["shared"]});
    return QString::fromLatin1(
        QCryptographicHash::hash(content.toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
            .toHex());
}

} // namespace

bool PlayerExport::matches(const ImportSource& source)
{
    return source.isFile()
           && (hasExportHeader(source.data) || QFileInfo(source.path).suffix() == suffix);
}

Result<PlayerExport, QString> PlayerExport::read(const QString& path)
{
    if (const auto head = readHead(path); !head)
        return head.error().cause;
    QFile file(path);
    if (file.size() > maxBytes)
        return tr("it is larger than %1 MiB").arg(maxMiB);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    return fromBytes(file.readAll());
}

Result<PlayerExport, QString> PlayerExport::fromBytes(const QByteArray& bytes)
{
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    if (object.isEmpty() && hasExportHeader(bytes))
        return tr("it is damaged, or was cut short while it was copied");
    if (object["format"].toString() != format.name)
        return tr("it is not a file of Baibian players");
    if (object["version"].toInt() > format.version)
        return tr("it comes from a newer version of Baibian");
    if (object["sha256"].toString() != checksumOf(object))
        return tr("it is damaged: its content has changed since it was exported");

    PlayerExport content;
    const QJsonArray players = object["players"].toArray();
    if (players.isEmpty() || players.size() > PlayerProfile::maxPlayers)
        return tr("it must hold from 1 to %1 players").arg(PlayerProfile::maxPlayers);
    for (const auto& value : players) {
        const QJsonObject player = value.toObject();
        const auto files = filesFromJson(player["files"].toObject());
        if (!files)
            return files.error();
        content.players.append({PlayerProfile::fromJson(player["profile"].toObject()),
                                player["settings"].toObject(), *files});
    }
    const auto shared = filesFromJson(object["shared"].toObject());
    if (!shared)
        return shared.error();
    content.sharedFiles = *shared;
    return content;
}

QByteArray PlayerExport::toBytes() const
{
    QJsonArray entries;
    for (const Entry& player : players)
        entries.append(QJsonObject{{"profile", player.profile.toJson()},
                                   {"settings", player.settings},
                                   {"files", filesToJson(player.files)}});
    QJsonObject object{{"format", format.name},
                       {"version", format.version},
                       {"players", entries},
                       {"shared", filesToJson(sharedFiles)}};
    object.insert("sha256", checksumOf(object));
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<QString> PlayerExport::write(const QString& path) const
{
    const QByteArray bytes = toBytes();
    if (bytes.size() > maxBytes)
        return tr("it would be larger than %1 MiB, so export the players one by one").arg(maxMiB);
    return replaceFile(path, bytes);
}

} // namespace baibian
