#pragma once

#include "engine/sliding/board.h"
#include "files/core/records.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// The lessons, each a small board that needs one more idea of the method than the one before.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static constexpr int count = 8;

    static Board board(int index);
    static QString title(int index);
    static QString saveKey(int index);
    /// Returns the lesson that a key of a save or a record belongs to.
    static std::optional<int> indexOf(const QString& key);
    static bool isDone(int index, const Records& records);
};

} // namespace baibian::sliding
