#pragma once

#include "engine/sliding/method.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// Words the steps of the method that people use.
class MethodText {
    Q_DECLARE_TR_FUNCTIONS(MethodText)

public:
    static QString of(const MethodStep& step);
    static QString of(const MethodStage& stage);
    /// Returns the text for a step whose target is marked on the board.
    static QString forMarkedBoard(const MethodStep& step);
};

} // namespace baibian::sliding
