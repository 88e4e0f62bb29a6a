#pragma once

#include "engine/chips/position.h"

#include <QByteArray>

// These functions make a picture file of the chips that lie on a mat, without a background. At
// least one chip must be placed.

namespace baibian::chips {

QByteArray figureAsPng(const Position& mat);
QByteArray figureAsSvg(const Position& mat);

} // namespace baibian::chips
