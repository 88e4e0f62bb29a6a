#pragma once

#include "files/chips/pack.h"
#include "files/core/file_store.h"

#include <QJsonArray>
#include <QJsonObject>

namespace baibian::chips {

inline constexpr FileFormat packFormat{"baibian-pack", 1};

/// Reads the text of a .baibian file.
Result<Pack, InputError> parsePack(const QString& text);

/// Reads a pack from JSON. `lines` gives the line of each level in its file, if that is known.
Result<Pack, InputError> packFromJson(const QJsonObject& object, const QList<int>& lines = {});

/// Writes the polygons with their coordinates rounded to five decimals.
QJsonArray polygonsToJson(const std::vector<Polygon>& polygons);
/// Writes the pack as JSON, leaving out its invalid levels.
QJsonObject packToJson(const Pack& pack);

/// Returns the content of a .baibian file, with one line for each level.
QByteArray packText(const Pack& pack);

} // namespace baibian::chips
