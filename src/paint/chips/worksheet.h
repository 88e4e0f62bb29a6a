#pragma once

#include "engine/chips/fitting.h"

#include <QPageSize>

class QIODevice;

namespace baibian::chips {

struct SheetLevel {
    int number = 0;
    QString name;
    Puzzle puzzle;
    std::optional<Seats> solution;
};

/// Letter where that is the custom, or else A4.
QPageSize::PageSizeId localPaper();

/// Writes a vector PDF: the puzzles, their chips to cut out at the same scale, and the answers. It
/// needs a QGuiApplication. False if it failed, or if the budget was spent.
bool printWorksheet(QIODevice& device, const QPageSize& paper, const QString& title,
                    const std::vector<SheetLevel>& levels, Budget& budget);

} // namespace baibian::chips
