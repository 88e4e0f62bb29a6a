#pragma once

#include "engine/core/result.h"
#include "engine/gomoku/game_record.h"
#include "files/core/input_error.h"

#include <QCoreApplication>
#include <QPoint>

namespace baibian::gomoku {

/// One game of a file, or why it cannot be read.
struct ParsedGame {
    int line = 0; ///< The game begins on this line.
    Result<GameRecord, InputError> record;
    QString blackName;
    QString whiteName;
};

/// Checks the stones and moves that a reader finds, and keeps the first error. A point is its
/// column and its row from the top, both from 0.
class RecordBuilder {
    Q_DECLARE_TR_FUNCTIONS(RecordBuilder)

public:
    RecordBuilder(int side, Rule rule, int line);

    /// Reads a rule as records name it, such as "Renju" or Gomocup's number 4.
    static std::optional<Rule> ruleNamed(const QString& name);

    void setUp(QPoint point, Mark mark, int line);
    void setTurn(Mark mark);
    void play(QPoint point, int line, std::optional<Mark> mover = {});
    void fail(const QString& cause, int line);

    bool hasFailed() const { return m_error.has_value(); }
    Result<GameRecord, InputError> result() const;

private:
    std::optional<int> freeCellAt(QPoint point, const QString& subject, int line);

    GameRecord m_record;
    Board m_board{usualGomoku};
    std::optional<InputError> m_error;
};

} // namespace baibian::gomoku
