#pragma once

#include "cli/chips/explanation_report.h"
#include "engine/chips/solutions.h"
#include "files/chips/pack.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace baibian::cli {

enum class LevelQuery { Check, Count, Solve, Explain };

/// What the solver found out about one level.
class LevelReport {
    Q_DECLARE_TR_FUNCTIONS(LevelReport)

public:
    LevelReport() = default;
    LevelReport(const chips::Level& level, int number, LevelQuery query, chips::Counting counting,
                QDeadlineTimer deadline);

    /// Whether the level is invalid or unsolvable.
    bool isBad() const { return m_status == Status::Invalid || m_status == Status::Unsolvable; }
    /// Returns the error to print, or std::nullopt if the level is fine.
    std::optional<InputError> problem() const;

    QJsonObject toJson() const;
    QString toText() const;

private:
    enum class Status { Ok, Unsolvable, Invalid, Unknown };

    int m_number = 0;
    int m_line = 0;
    LocalizedName m_name;
    LevelQuery m_query = LevelQuery::Check;
    Status m_status = Status::Ok;
    QString m_message;
    qint64 m_solutions = 0;
    bool m_isTangram = false;
    QStringList m_rows;
    std::vector<chips::Polygon> m_polygons;
    ExplanationReport m_explanation;
};

} // namespace baibian::cli
