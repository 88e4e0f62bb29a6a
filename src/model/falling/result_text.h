#pragma once

#include "engine/falling/rule_set.h"
#include "model/core/result_list_model.h"

#include <QCoreApplication>

namespace baibian::falling {

/// Words and ranks the records of Falling Blocks.
class ResultText {
    Q_DECLARE_TR_FUNCTIONS(ResultText)

public:
    /// The list of past games flags a restarted or pasted game with this figure. It is never saved.
    static constexpr auto unrankedMark = "unranked";
    /// Returns the headline of a game: its time in a race, its rounds in a match, or else its
    /// score.
    static QString result(const Mode& mode, const Record& record);
    static QString details(const Mode& mode, const Record& record);
    /// Returns the number by which a game is ranked, or std::nullopt if it is not.
    static std::optional<qreal> value(const Mode& mode, const Record& record);
    /// Returns those of the records that are ranked, the best first.
    static QList<Record> ranking(const Mode& mode, QList<Record> records);
};

} // namespace baibian::falling
