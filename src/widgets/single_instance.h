#pragma once

#include "model/core/app_controller.h"

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

#include <future>

namespace baibian {

/// Makes sure that only one process at a time uses a data folder.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Role {
        Owner,
        HandedOver, ///< The running process has taken the request, and this one should exit.
        Unanswered, ///< Another process holds the lock, but does not answer.
    };

    /// Starts to take the lock on another thread, because that waits for the disk.
    explicit SingleInstance(const QString& dataFolder);

    /// Takes the lock, or passes `launch` to the process that holds it. It blocks, so call it only
    /// at start-up.
    Role claim(const LaunchRequest& launch);
    /// Call this when quitting, so that a new process waits for the lock instead of handing over
    /// its request.
    void stopListening() { m_server.close(); }

signals:
    void launched(const baibian::LaunchRequest& launch);

private:
    bool handOver(const LaunchRequest& launch, QDeadlineTimer deadline) const;
    void listen();
    void receive();

    QString m_folder;
    QString m_serverName;
    QLockFile m_lock;
    std::shared_future<bool> m_firstLockAttempt;
    QLocalServer m_server;
};

} // namespace baibian
