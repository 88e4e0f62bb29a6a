#pragma once

#include "files/chips/pack.h"

#include <QCoreApplication>
#include <QPageSize>
#include <QStringList>

#include <atomic>
#include <stop_token>

namespace baibian::chips {

/// Writes valid levels to a file, whole or not at all. Slow: for a worker.
struct PackExport {
    enum class Kind { Worksheet, Pack, Map };

    struct Report {
        bool isFlawless = false;
        QString summary;
        QStringList details; ///< One line for each level that falls short.
    };

    Kind kind = Kind::Pack;
    Pack pack;
    int firstNumber = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// From 0 to 1. All copies share it.
    std::shared_ptr<std::atomic<double>> progress = std::make_shared<std::atomic<double>>(0);

    /// Once it has been asked to stop, it writes nothing.
    Report writeTo(const QString& path, const std::stop_token& stop) const;

private:
    QByteArray mapText(QStringList& details) const;
    QByteArray worksheet(QStringList& details, const std::stop_token& stop) const;

    Q_DECLARE_TR_FUNCTIONS(PackExport)
};

} // namespace baibian::chips
