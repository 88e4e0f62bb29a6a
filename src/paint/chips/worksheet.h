#pragma once

#include "engine/chips/placement_rules.h"

#include <QPageSize>

class QIODevice;

namespace baibian::chips {

struct WorksheetLevel {
    int number = 0;
    QString name;
    Puzzle puzzle;
    std::optional<PlacedChips> solution;
};

/// Returns US Letter in the countries that use it, and A4 elsewhere.
QPageSize::PageSizeId localPaper();

/// Writes a vector PDF of the puzzles, their chips to cut out at the same scale, and the answers.
/// It needs a QGuiApplication, and returns false if it fails or the budget runs out.
bool printWorksheet(QIODevice& device, const QPageSize& paper, const QString& title,
                    const std::vector<WorksheetLevel>& levels, SearchBudget& budget);

} // namespace baibian::chips
