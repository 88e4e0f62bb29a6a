#pragma once

#include "files/core/worker_thread.h"
#include "model/core/notices.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace baibian {

struct FileType {
    QString description;
    QString suffix;
};

/// Asks the window for the path to which a file should be saved.
struct SaveRequest {
    QList<FileType> types; ///< The first one is suggested.
    QString name;          ///< The suggested file name is made from this text.
    std::function<void(const QString& path)> save;
};

/// Asks the window for a printer.
struct PrintRequest {
    QString title;
    QPageSize paper;
    std::function<void(const std::shared_ptr<QPagedPaintDevice>& printer)> print;
};

struct ExportedFile {
    QByteArray bytes;      ///< They are empty if the file could not be made.
    QStringList omissions; ///< Each line names something that was left out, and why.
};

/// Saves files and prints pages in the background, and reports the result in a notice. What has
/// been started is finished, even if the player changes or the program ends.
class OutputWriter : public QObject {
    Q_OBJECT

public:
    /// Both kinds of function run on the writer's thread, so they must own all that they use.
    using ContentMaker = std::function<ExportedFile(const QString& suffix)>;
    using PagePrinter = std::function<bool(QPagedPaintDevice&)>;

    explicit OutputWriter(Notices& notices) : m_notices(notices) {}

    void askToSave(const QList<FileType>& types, const QString& name, const ContentMaker& make);
    /// Asks only for the path, for a caller that writes the file itself.
    void askForPath(const SaveRequest& request) { emit saveRequested(request); }
    void askToPrint(const QString& title, const QPageSize& paper, const PagePrinter& printPages);
    bool isBusy() const { return m_unfinishedJobs > 0; }

signals:
    void saveRequested(const baibian::SaveRequest& request);
    void printRequested(const baibian::PrintRequest& request);

private:
    struct Report {
        Notices::Kind kind = Notices::Kind::Refusal;
        QString text;
        QStringList details;
    };

    static Report write(const QString& path, const ContentMaker& make);
    void start(const QString& progressText, const std::function<Report()>& job);

    Notices& m_notices;
    int m_unfinishedJobs = 0;
    WorkerThread m_worker;
};

} // namespace baibian
