#pragma once

#include "files/core/file_store.h"
#include "model/core/notices.h"

namespace baibian {

/// Shows the stores' errors as notices. However many stores fail to save, there is one notice.
void showErrorsAsNotices(const QList<const FileStore*>& stores, Notices& notices);

} // namespace baibian
