#include "model/core/players/player_transfer.h"

#include "model/core/app_controller.h"

#include <QLocale>

namespace baibian {
namespace {

// Removes the player's files from `files`, and returns them by their paths in the player's folder.
FileContents takeFilesOf(const QString& playerFolder, const QStringList& playerFiles,
                         FileContents& files)
{
    FileContents own;
    for (const QString& name : playerFiles) {
        const QString path = playerFolder + name;
        for (auto file = files.lowerBound(path); file != files.end() && file.key().startsWith(path);
             file = files.erase(file))
            own.insert(file.key().sliced(playerFolder.size()), file.value());
    }
    return own;
}

} // namespace

PlayerTransfer::PlayerTransfer(AppController& app, FileStore& store, FileStore& bulkStore)
    : m_app(app), m_store(store), m_bulkStore(bulkStore)
{
}

void PlayerTransfer::askToExport(Player* player)
{
    m_app.output().askForPath({{{fileKind(), PlayerExport::suffix}},
                               player != nullptr ? player->name() : fileKind(),
                               [this, player](const QString& path) { exportTo(path, player); }});
}

void PlayerTransfer::exportTo(const QString& path, Player* player)
{
    m_app.notices()->show(Notices::Kind::Progress, tr("Exporting…"));
    for (Game* game : m_app.games())
        game->session()->autosave().flush();

    const QStringList playerFiles = m_app.progressLocations().files;
    const QStringList sharedFolders = player != nullptr ? QStringList() : m_app.sharedFolders();
    QStringList paths;
    QStringList folders;
    PlayerExport content;
    for (Player* each : player != nullptr ? QList{player} : m_app.players()->all()) {
        folders.append(each->pathOf({}));
        content.players.append({each->profile(), PlayerRoster::settingsWithoutWindowKeys(*each)});
        content.players.last().profile.name = each->name();
        for (const QString& file : playerFiles)
            paths.append(each->pathOf(file));
    }
    // The first player's files lie among the shared ones, so they are taken out of those even if
    // that player has been removed.
    const auto take = [=, this](FileContents files) {
        PlayerExport filled = content;
        for (qsizetype index = 0; index < folders.size(); ++index)
            filled.players[index].files = takeFilesOf(folders[index], playerFiles, files);
        takeFilesOf({}, playerFiles, files);
        filled.sharedFiles = files;
        write(filled, path);
    };
    // The packs and photos are read by the second store, so that they delay no save.
    m_store.readAll(paths, this, [=, this](const FileContents& playersFiles) {
        m_bulkStore.readAll(sharedFolders, this, [=](FileContents files) {
            files.insert(playersFiles);
            take(files);
        });
    });
}

Importer::Reader PlayerTransfer::reader()
{
    return [this, dataFolder = m_store.pathOf({}), sharedFolders = m_app.sharedFolders()](
               const ImportSource& source, const std::stop_token& stop) -> ImportResult {
        const auto content = PlayerExport::read(source.path);
        if (!content)
            return {{refusalOf(source.name, content.error())}};
        const auto unpacked = UnpackedPlayers::unpack(*content, dataFolder, sharedFolders, stop);
        if (!unpacked)
            return {{refusalOf(source.name, unpacked.error())}};
        return {.keep = [this, players = *unpacked] { addImportedPlayers(players); }};
    };
}

void PlayerTransfer::write(const PlayerExport& content, const QString& path)
{
    const auto report = [this,
                         name = QFileInfo(path).fileName()](const std::optional<QString>& cause) {
        m_app.notices()->withdraw(Notices::Kind::Progress);
        if (cause)
            m_app.notices()->show(Notices::Kind::Refusal,
                                  tr("“%1” can’t be saved: %2.").arg(name, *cause));
        else
            m_app.notices()->show(
                Notices::Kind::Confirmation,
                tr("Saved “%1”. On the other computer, choose Players › Import players.")
                    .arg(name));
    };
    m_writer.run([content, path] { return content.write(path); }, this, report);
}

void PlayerTransfer::addImportedPlayers(const UnpackedPlayers::Pointer& unpacked)
{
    PlayerRoster& players = *m_app.players();
    const bool hasRoom = players.hasRoomFor(unpacked->players().size());
    QStringList names;
    for (qsizetype index = 0; hasRoom && index < unpacked->players().size(); ++index) {
        const PlayerExport::Entry& entry = unpacked->players()[index];
        names << players.addImported(entry.profile, entry.settings, unpacked->pathOfPlayer(index))
                     .name();
    }
    for (const QString& file : hasRoom ? unpacked->sharedFiles() : QStringList())
        m_store.move(unpacked->pathOfShared(file), file);

    // This holds `unpacked`, so that its temporary folder stays until everything has been moved.
    m_store.afterwards(this, [this, unpacked, names] {
        if (names.isEmpty()) {
            m_app.notices()->show(Notices::Kind::Refusal, PlayerRoster::noRoomText());
            return;
        }
        for (Game* game : m_app.games()) {
            if (game->hasStarted())
                game->rescanSharedFolders();
        }
        constexpr int mostNamed = 4;
        m_app.notices()->show(Notices::Kind::Confirmation,
                              names.size() <= mostNamed
                                  ? tr("Added %1.").arg(QLocale().createSeparatedList(names))
                                  : tr("Added %1 players.").arg(names.size()),
                              {}, {tr("Show"), [this] { m_app.showPlayers(); }});
    });
}

} // namespace baibian
