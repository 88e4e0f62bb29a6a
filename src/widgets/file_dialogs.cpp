#include "widgets/file_dialogs.h"

#include "files/core/output.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace baibian {

namespace {

QString playersFilter()
{
    return PlayerTransfer::fileKind() + " (*." + PlayerExport::suffix + ')';
}

} // namespace

void FileDialogs::askToOpen() const
{
    QStringList filters;
    const QList<Game*> games = m_app.games();
    for (const Game* game : games) {
        if (game->filePatterns().isEmpty())
            continue;
        const QString filter = game->fileKind() + " (" + game->filePatterns().join(' ') + ')';
        filters.insert(game == m_app.current() ? 0 : filters.size(), filter);
    }
    filters << playersFilter() << tr("All files") + " (*)";

    QFileDialog* dialog = makeDialog(tr("Open"), std::bind_front(&AppController::openFile, &m_app));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    dialog->open();
}

void FileDialogs::askToImportPlayers() const
{
    QFileDialog* dialog =
        makeDialog(tr("Import players"), std::bind_front(&AppController::openPlayersFile, &m_app));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({playersFilter(), tr("All files") + " (*)"});
    dialog->open();
}

void FileDialogs::askToSave(const SaveRequest& request) const
{
    // The suffix is added here too, because the dialog takes the "2" of "Week 1.2" for one.
    QFileDialog* dialog = makeDialog(tr("Save"), [request](const QString& path) {
        const QString ended = path + '.' + request.suffix;
        const bool staysAsTyped = path.endsWith('.' + request.suffix, Qt::CaseInsensitive)
                                  || QFileInfo::exists(path) || QFileInfo::exists(ended);
        request.save(staysAsTyped ? path : ended);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(request.kind + " (*." + request.suffix + ')');
    dialog->setDefaultSuffix(request.suffix);
    dialog->selectFile(fileNameFor(request.name) + '.' + request.suffix);
    dialog->open();
}

QFileDialog* FileDialogs::makeDialog(const QString& title,
                                     const std::function<void(const QString&)>& chosen) const
{
    constexpr auto folderSetting = PlayerList::folderSetting;
    Settings& settings = m_app.players()->windowSettings();
    QString folder = settings.value(folderSetting).toString();
    if (folder.isEmpty())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);

    auto* dialog =
        new QFileDialog(&m_window, title, QFileInfo(folder).isDir() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_window,
                     [&settings, chosen](const QString& path) {
                         settings.setValue(folderSetting, QFileInfo(path).path());
                         chosen(path);
                     });
    return dialog;
}

} // namespace baibian
