// This is libFuzzer's entry point. It calls the reader that BAIBIAN_READER names.

#include "endurance/readers.h"

#include <QStringList>

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const baibian::Reader read =
        baibian::readers().value(qEnvironmentVariable("BAIBIAN_READER"));
    if (read == nullptr) {
        qCritical("BAIBIAN_READER needs one of: %s",
                  qPrintable(baibian::readers().keys().join(", ")));
        std::_Exit(EXIT_FAILURE);
    }
    if (!read(QByteArray(data, static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
