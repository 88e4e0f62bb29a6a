#pragma once

#include "files/chips/pack.h"

#include <QList>

namespace baibian::chips {

/// A pack inside the programs.
struct BundledPack {
    QString id;
    Name name;
    QString resource;

    /// The one that a new player starts with comes first.
    static const QList<BundledPack>& all();
    /// Null for an unknown id.
    static const BundledPack* find(const QString& id);
    Pack read() const;
};

} // namespace baibian::chips
