#pragma once

#include "model/core/command.h"

#include <QCoreApplication>

namespace baibian {

class AppController;

/// Defines the commands that do not belong to a game.
class AppCommands {
    Q_DECLARE_TR_FUNCTIONS(AppCommands)

public:
    static CommandSpecs specsFor(AppController& app);
};

} // namespace baibian
