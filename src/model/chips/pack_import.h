#pragma once

#include "model/chips/playable_pack.h"

#include <QCoreApplication>
#include <QStringList>

#include <stop_token>

namespace baibian::chips {

/// What came of opening a level file. Slow: for a worker.
class PackImport {
    Q_DECLARE_TR_FUNCTIONS(PackImport)

public:
    PackImport(const QString& path, const std::stop_token& stop);

    /// Null if there is nothing to play.
    const SharedPack& pack() const { return m_pack; }
    const QString& summary() const { return m_summary; }
    /// One line for each level that was left out.
    const QStringList& rejections() const { return m_rejections; }

private:
    SharedPack m_pack;
    QString m_summary;
    QStringList m_rejections;
};

} // namespace baibian::chips
