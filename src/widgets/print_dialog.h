#pragma once

#include "model/core/output_writer.h"

class QWidget;

namespace baibian {

/// Shows the system's Print dialog without blocking, and passes the chosen printer to the request.
void showPrintDialog(QWidget& window, const PrintRequest& request);

} // namespace baibian
