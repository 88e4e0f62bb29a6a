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

    QFileDialog* dialog = makeDialog(tr("Open"));
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_app, &AppController::openFile);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    dialog->open();
}

void FileDialogs::askToImportPlayers() const
{
    QFileDialog* dialog = makeDialog(tr("Import players"));
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_app, &AppController::openPlayersFile);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({playersFilter(), tr("All files") + " (*)"});
    dialog->open();
}

void FileDialogs::askToSave(const SaveRequest& request) const
{
    QStringList filters;
    for (const FileType& type : request.types)
        filters.append(type.description + " (*." + type.suffix + ')');

    QFileDialog* dialog = makeDialog(tr("Save"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(request.types.first().suffix);
    dialog->selectFile(fileNameFor(request.name) + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(request.types.value(filters.indexOf(filter)).suffix);
    });
    // The suffix is added here too, because the dialog takes the "2" of "Week 1.2" for one.
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [=](const QString& path) {
        const bool hasSuffix = std::ranges::any_of(request.types, [&](const FileType& type) {
            return path.endsWith('.' + type.suffix, Qt::CaseInsensitive);
        });
        // The dialog has not asked about replacing the file with the suffix, so that gets a number.
        QString target = hasSuffix ? path : path + '.' + dialog->defaultSuffix();
        for (int copy = 2; !hasSuffix && QFileInfo::exists(target); ++copy)
            target = path + QString(" (%1).").arg(copy) + dialog->defaultSuffix();
        request.save(target);
    });
    dialog->open();
}

QFileDialog* FileDialogs::makeDialog(const QString& title) const
{
    constexpr auto folderSetting = PlayerRoster::folderSetting;
    Settings& settings = m_app.players()->windowSettings();
    QString folder = settings.value(folderSetting).toString();
    if (folder.isEmpty())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);

    auto* dialog =
        new QFileDialog(&m_window, title, QFileInfo(folder).isDir() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_window,
                     [&settings](const QString& path) {
                         settings.setValue(folderSetting, QFileInfo(path).path());
                     });
    return dialog;
}

} // namespace baibian
