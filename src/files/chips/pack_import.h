#pragma once

#include "files/chips/playable_pack.h"
#include "files/core/import_source.h"

#include <QCoreApplication>

#include <stop_token>

namespace baibian::chips {

/// Reads levels from a file or a pasted text, and leaves out those that cannot be played. It is
/// slow, so run it on a worker thread.
struct PackImport {
    SharedPack pack; ///< It is null if there is nothing to play.
    ImportReport report;

    static ImportMatch match(const ImportSource& source);
    static PackImport read(const ImportSource& source, const std::stop_token& stop);

    Q_DECLARE_TR_FUNCTIONS(PackImport)
};

} // namespace baibian::chips
