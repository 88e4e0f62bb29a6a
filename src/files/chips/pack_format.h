#pragma once

#include "files/chips/pack.h"
#include "files/core/store.h"

#include <QJsonArray>
#include <QJsonObject>

namespace baibian::chips {

inline constexpr Format packFormat{"baibian-pack", 1};

/// Reads the text of a .baibian file.
Result<Pack, Problem> parsePack(const QString& text);

/// `lines` says where each level stands in its file, if that is known.
Result<Pack, Problem> packFromJson(const QJsonObject& object, const QList<int>& lines = {});

/// To five decimals.
QJsonArray polygonsToJson(const std::vector<Polygon>& polygons);
/// The pack's valid levels.
QJsonObject packToJson(const Pack& pack);

/// The same as the text of a file, with a line for each level.
QByteArray packText(const Pack& pack);

} // namespace baibian::chips
