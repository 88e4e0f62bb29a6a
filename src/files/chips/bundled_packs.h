#pragma once

#include "files/chips/pack.h"

#include <QList>

namespace baibian::chips {

/// A pack of levels that is built into the program.
struct BundledPack {
    QString id;
    LocalizedName name;
    QString resource;

    /// Lists the bundled packs. A new player starts with the first.
    static const QList<BundledPack>& all();
    /// Returns the bundled pack with this id, or null if there is none.
    static const BundledPack* find(const QString& id);
    Pack read() const;
};

} // namespace baibian::chips
