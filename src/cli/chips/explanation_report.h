#pragma once

#include "engine/chips/deduction.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace baibian::cli {

/// The forced steps of one level, as `chips explain` prints them.
class ExplanationReport {
    Q_DECLARE_TR_FUNCTIONS(ExplanationReport)

public:
    ExplanationReport() = default;
    ExplanationReport(const chips::Puzzle& puzzle, SearchBudget& budget);

    void addTo(QJsonObject& report) const;
    QString toText() const;

private:
    chips::ForcedStepChain m_explanation;
    QStringList m_sentences;
    bool m_isTangram = false;
};

} // namespace baibian::cli
