#pragma once

#include "model/core/game.h"

#include <memory>
#include <vector>

namespace baibian {

/// The games in the box, in the order shown. This is the only place that names them all.
std::vector<std::unique_ptr<Game>> makeGames(const Services& services);
QStringList gameIds();

} // namespace baibian
