#pragma once

#include "files/chips/pack.h"

#include <QCoreApplication>
#include <QPageSize>
#include <QStringList>

#include <atomic>
#include <stop_token>

namespace baibian::chips {

/// Writes levels to a file, completely or not at all. It is slow, so run it on a worker thread.
struct PackExport {
    enum class Kind { Worksheet, Pack, Map };

    struct Report {
        bool isFlawless = false;
        QString summary;
        /// There is one line for each level that could not be exported in full.
        QStringList details;
    };

    Kind kind = Kind::Pack;
    Pack pack;
    int firstNumber = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// The progress goes from 0 to 1, and is shared by all copies of this object.
    std::shared_ptr<std::atomic<double>> progress = std::make_shared<std::atomic<double>>(0);

    /// Writes the file, unless `stop` is requested first.
    Report writeTo(const QString& path, const std::stop_token& stop) const;

private:
    QByteArray mapText(QStringList& details) const;
    QByteArray worksheet(QStringList& details, const std::stop_token& stop) const;

    Q_DECLARE_TR_FUNCTIONS(PackExport)
};

} // namespace baibian::chips
