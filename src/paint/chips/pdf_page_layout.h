#pragma once

#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace baibian::chips {

/// Lays out pictures on the pages of a PDF, in rows that wrap like lines of text. All lengths are
/// in millimetres.
class PdfPageLayout {
public:
    struct Block {
        QSizeF size;
        QString caption; ///< The caption is printed above the picture, as plain text.
        std::function<void(QPainter&)> draw;
    };

    PdfPageLayout(QIODevice& device, const QPageSize& paper, QString title);

    /// Returns the size of the largest picture that fits on a page with its caption.
    QSizeF room() const;
    /// Starts a new page for the following pictures, with this heading and a line of advice.
    void beginSection(const QString& heading, const QString& advice);
    void add(Block block);
    /// Ends the document, and returns false if the PDF could not be made.
    bool finish();

private:
    void printRow();
    void moveByMonths();
    void printText(const QRectF& box, const QString& text, qreal height, bool isBold,
                   Qt::Alignment alignment = Qt::AlignLeft);

    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_area;
    QString m_title;
    QString m_heading;
    QString m_advice;
    std::vector<Block> m_row;
    qreal m_rowWidth = 0;
    qreal m_top = 0;
    int m_page = 0;
};

} // namespace baibian::chips
