#pragma once

#include "engine/core/result.h"
#include "engine/falling/stack.h"
#include "files/core/input_error.h"

#include <QCoreApplication>

namespace baibian::falling {

/// One page of a fumen: a stack, and the piece that is about to lock in it.
struct FumenPage {
    Stack stack;
    std::optional<Piece> piece;
    QString comment;
    bool locks = true;

    bool operator==(const FumenPage&) const = default;
};

/// Reads and writes fumen, the text in which players share stacks and sequences, in version 115.
class Fumen {
    Q_DECLARE_TR_FUNCTIONS(Fumen)

public:
    static constexpr int rows = 23;
    static constexpr std::size_t mostPages = 20'000;

    /// Whether the text has the beginning of a fumen of any version, perhaps inside a link.
    static bool isIn(const QString& text);
    static Result<std::vector<FumenPage>, InputError> read(const QString& text);
    /// Cells and pieces above the format's 23 rows are left out.
    static QString write(const std::vector<FumenPage>& pages);
};

} // namespace baibian::falling
