#include "widgets/print_dialog.h"

#include "files/core/output.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace baibian {

void showPrintDialog(QWidget& window, const PrintRequest& request)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // The dialog also uses the document's name as a file name, for printing to a file.
    printer->setDocName(fileNameFor(request.title));
    printer->setPageSize(request.paper);

    auto* dialog = new QPrintDialog(printer.get(), &window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::finished, dialog, [printer, request](int result) {
        if (result != QDialog::Accepted)
            return;
        // The pages have their own margins, and must not be shifted by the printer's.
        printer->setFullPage(true);
        printer->setPageOrientation(QPageLayout::Portrait);
        request.print(printer);
    });
    dialog->open();
}

} // namespace baibian
