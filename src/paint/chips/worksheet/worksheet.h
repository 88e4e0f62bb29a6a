#pragma once

#include "paint/chips/worksheet/worksheet_layout.h"

class QPagedPaintDevice;

namespace baibian::chips {

/// The finished pages of a worksheet. The preview, the PDF and the printer all draw these. It needs
/// a QGuiApplication.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(SharedSheets sheets, WorksheetOptions options);

    const SharedSheets& sheets() const { return m_sheets; }
    const WorksheetPages& pages() const { return m_pages; }
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// Returns the size of the paper in millimetres.
    QSizeF paperSize() const { return m_options.paper.size(QPageSize::Millimeter); }

    /// Draws a page with a painter whose unit is one millimetre.
    void drawPage(QPainter& painter, int index) const;
    /// Draws all pages at their true size. It returns false if that fails or the budget runs out.
    bool print(QPagedPaintDevice& device, SearchBudget& budget) const;
    /// Returns a vector PDF, which is empty if print() fails.
    QByteArray toPdf(SearchBudget& budget) const;

private:
    QRectF printableArea() const;
    QRectF contentAreaOf(WorksheetPage::Kind kind) const;
    void drawHead(QPainter& painter, const WorksheetPage& page) const;
    void drawFoot(QPainter& painter, int index) const;

    SharedSheets m_sheets; // The pages refer to these levels.
    WorksheetOptions m_options;
    WorksheetPages m_pages;
};

using SharedWorksheet = std::shared_ptr<const Worksheet>;

} // namespace baibian::chips

Q_DECLARE_METATYPE(baibian::chips::SharedWorksheet)
