#pragma once

#include "model/core/shell.h"

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

namespace baibian {

/// Makes sure that one program at a time owns a data folder.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Role {
        Owner,
        HandedOver, ///< The owner has the request, and this program should end.
        Unanswered, ///< There is an owner, but it can't be reached.
    };

    explicit SingleInstance(const QString& dataFolder);

    /// Becomes the owner, or gives `launch` to the one there is. Blocks: it is for the start.
    Role claim(const Launch& launch);
    /// For a program that is ending, so that the next one waits for the lock and takes over.
    void stopListening() { m_server.close(); }

signals:
    void launched(const baibian::Launch& launch);

private:
    bool handOver(const Launch& launch, QDeadlineTimer deadline) const;
    void listen();
    void receive();

    QString m_folder;
    QString m_serverName;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace baibian
