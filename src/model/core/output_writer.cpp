#include "model/core/output_writer.h"

#include "files/core/output.h"

#include <QFileInfo>

namespace baibian {

void OutputWriter::askToSave(const QList<FileType>& types, const QString& name,
                             const ContentMaker& make)
{
    const auto save = [this, make](const QString& path) {
        start(tr("Saving…"), std::bind_front(write, path, make));
    };
    emit saveRequested({types, name, save});
}

void OutputWriter::askToPrint(const QString& title, const QPageSize& paper,
                              const PagePrinter& printPages)
{
    const auto print = [this, title,
                        printPages](const std::shared_ptr<QPagedPaintDevice>& printer) {
        start(tr("Printing…"), [=] {
            return printPages(*printer)
                       ? Report{Notices::Kind::Confirmation,
                                tr("Sent “%1” to the printer.").arg(title)}
                       : Report{.text =
                                    tr("The printer did not accept “%1”. Try saving a PDF instead.")
                                        .arg(title)};
        });
    };
    emit printRequested({title, paper, print});
}

OutputWriter::Report OutputWriter::write(const QString& path, const ContentMaker& make)
{
    const QString name = QFileInfo(path).fileName();
    const ExportedFile content = make(QFileInfo(path).suffix().toLower());
    if (content.bytes.isEmpty())
        return {.text = tr("“%1” could not be made.").arg(name), .details = content.omissions};
    if (const auto cause = replaceFile(path, content.bytes))
        return {.text = tr("“%1” can’t be written: %2").arg(name, *cause)};
    if (!content.omissions.isEmpty())
        return {.text = tr("Saved “%1”, but not everything is in it:").arg(name),
                .details = content.omissions};
    return {Notices::Kind::Confirmation, tr("Saved “%1”.").arg(name)};
}

void OutputWriter::start(const QString& progressText, const std::function<Report()>& job)
{
    ++m_unfinishedJobs;
    m_notices.show(Notices::Kind::Progress, progressText);
    m_worker.run(job, this, [this](const Report& report) {
        if (--m_unfinishedJobs == 0)
            m_notices.withdraw(Notices::Kind::Progress);
        m_notices.show(report.kind, report.text, report.details);
    });
}

} // namespace baibian
