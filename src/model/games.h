#pragma once

#include "model/core/game.h"

#include <memory>
#include <vector>

namespace baibian {

/// Creates the games, in the order of the side bar. This is the only place that names them all.
std::vector<std::unique_ptr<Game>> makeGames(const AppServices& services);
QStringList gameIds();

} // namespace baibian
