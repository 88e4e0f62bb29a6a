#pragma once

#include "files/chips/pack.h"

#include <QList>

namespace baibian::chips {

/// A pack of levels that is built into the program.
struct BundledPack {
    QString id;
    LocalizedName name;
    QString resource;
    QString icon;
    /// This is the id of the pack that opens after the last level. Only packs for beginners have
    /// one.
    QString nextPackId;
    /// If this is true, the command line prefers a file that is named like the id. Commands that
    /// were written before the pack existed then keep working.
    bool prefersFileOfSameName = false;

    static constexpr auto classicId = "classic";

    /// Lists the bundled packs. A new player starts with the first.
    static const QList<BundledPack>& all();
    /// Returns the bundled pack with this id, or null if there is none.
    static const BundledPack* find(const QString& id);
    /// Returns the pack of the levels that others have replaced. It is not one of all().
    static const BundledPack& replacedLevels();
    Pack read() const;
    bool isForBeginners() const { return !nextPackId.isEmpty(); }
};

} // namespace baibian::chips
