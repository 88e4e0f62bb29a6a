#include "files/core/players/unpacked_players.h"

#include "files/core/output.h"

#include <QCryptographicHash>

namespace baibian {
namespace {

/// The files of one pack or photo, which differ only in their extension.
using BytesByExtension = QMap<QString, QByteArray>;

bool differsFromStored(const QDir& folder, const QString& stem, const BytesByExtension& item)
{
    return std::ranges::any_of(item.keys(), [&](const QString& extension) {
        QFile stored(folder.filePath(stem + extension));
        return stored.open(QIODevice::ReadOnly) && stored.readAll() != item.value(extension);
    });
}

// Returns the shared files that the data folder lacks. An item whose name is taken by different
// content gets another name, which is made from its content so that a second import adds nothing.
FileContents missingSharedFiles(const FileContents& files, const QDir& dataFolder,
                                const QStringList& sharedFolders)
{
    QMap<QString, BytesByExtension> items;
    for (const auto [path, bytes] : files.asKeyValueRange()) {
        const qsizetype dot = path.lastIndexOf('.');
        if (sharedFolders.contains(QFileInfo(path).path()))
            items[path.first(dot)].insert(path.sliced(dot), bytes);
    }

    FileContents missing;
    for (const auto [stem, item] : items.asKeyValueRange()) {
        constexpr int hashBytes = 4;
        QString name = stem;
        if (differsFromStored(dataFolder, stem, item))
            name += QString::fromLatin1(
                QCryptographicHash::hash(item.values().join(), QCryptographicHash::Sha256)
                    .first(hashBytes)
                    .toHex());
        for (const auto [extension, bytes] : item.asKeyValueRange()) {
            if (!dataFolder.exists(name + extension))
                missing.insert(name + extension, bytes);
        }
    }
    return missing;
}

} // namespace

Result<UnpackedPlayers::Pointer, QString> UnpackedPlayers::unpack(PlayerExport content,
                                                                  const QDir& dataFolder,
                                                                  const QStringList& sharedFolders,
                                                                  const std::stop_token& stop)
{
    dataFolder.mkpath(".");
    const auto unpacked = std::make_shared<UnpackedPlayers>(dataFolder);
    if (!unpacked->m_folder.isValid())
        return tr("it can’t be stored (%1)").arg(unpacked->m_folder.errorString());

    FileContents files;
    for (qsizetype index = 0; index < content.players.size(); ++index) {
        const FileContents own = std::exchange(content.players[index].files, {});
        for (const auto [path, bytes] : own.asKeyValueRange())
            files.insert(unpacked->pathOfPlayer(index) + '/' + path, bytes);
    }
    const FileContents shared = missingSharedFiles(content.sharedFiles, dataFolder, sharedFolders);
    for (const auto [path, bytes] : shared.asKeyValueRange())
        files.insert(unpacked->pathOfShared(path), bytes);

    for (const auto [path, bytes] : files.asKeyValueRange()) {
        if (stop.stop_requested())
            return QString(); // A cancelled import has no cause to show.
        dataFolder.mkpath(QFileInfo(path).path());
        if (const auto cause = replaceFile(dataFolder.filePath(path), bytes))
            return tr("it can’t be stored (%1)").arg(*cause);
    }
    unpacked->m_players = content.players;
    unpacked->m_sharedFiles = shared.keys();
    return Pointer(unpacked);
}

void UnpackedPlayers::removeLeftovers(const QDir& dataFolder)
{
    const QStringList folders = dataFolder.entryList({QString(folderPrefix) + '*'}, QDir::Dirs);
    for (const QString& folder : folders)
        QDir(dataFolder.filePath(folder)).removeRecursively();
}

UnpackedPlayers::UnpackedPlayers(const QDir& dataFolder)
    : m_folder(dataFolder.filePath(QString(folderPrefix) + "XXXXXX"))
{
}

QString UnpackedPlayers::pathOf(const QString& part) const
{
    return QFileInfo(m_folder.path()).fileName() + '/' + part;
}

} // namespace baibian
