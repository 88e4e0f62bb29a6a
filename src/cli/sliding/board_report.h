#pragma once

#include "engine/sliding/solution.h"
#include "files/sliding/board_list.h"

#include <QJsonObject>

namespace baibian::cli {

/// What the solver found out about one sliding board.
class BoardReport {
    Q_DECLARE_TR_FUNCTIONS(BoardReport)

public:
    struct Effort {
        /// Without a time limit, a small board is searched until its shortest solution is proved.
        std::optional<int> timeLimitMs;
        sliding::TableSize tableSize = sliding::TableSize::Small;
        int threads = 1;
    };

    BoardReport() = default;
    BoardReport(const sliding::ParsedBoard& listed, int number, sliding::Goal goal,
                const Effort& effort, sliding::PatternTableCache& tables);

    bool isBad() const { return !m_message.isEmpty(); }
    std::optional<InputError> problem() const;
    QJsonObject toJson() const;
    QString toText() const;

private:
    int m_number = 0;
    int m_line = 0;
    std::optional<sliding::Board> m_board;
    QString m_message;
    sliding::Solution m_solution;
    double m_milliseconds = 0;
};

} // namespace baibian::cli
