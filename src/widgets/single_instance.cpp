#include "widgets/single_instance.h"

#include "files/core/puzzle_code.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QLocalSocket>
#include <QStandardPaths>

namespace baibian {
namespace {

using namespace std::chrono_literals;

QString serverNameFor(const QString& folder)
{
    // The name comes from the canonical path, so that a symbolic link to the folder finds the same
    // process.
    QDir().mkpath(folder);
    const QFileInfo info(folder);
    const QString path = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
    const QString name = "baibian-" + puzzleKey(path.toStdString());
#ifdef Q_OS_LINUX
    // Only its owner can enter the runtime folder, while anyone can take a name in /tmp.
    return QDir(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation)).filePath(name);
#else
    return name;
#endif
}

} // namespace

SingleInstance::SingleInstance(const QString& dataFolder)
    : m_folder(dataFolder),
      m_serverName(serverNameFor(dataFolder)),
      m_lock(QDir(dataFolder).filePath("lock"))
{
    // A lock counts as stale only when its process is gone, never because of its age.
    m_lock.setStaleLockTime(0);
    m_firstLockAttempt = std::async(std::launch::async, [this] { return m_lock.tryLock(0); });
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

SingleInstance::Role SingleInstance::claim(const LaunchRequest& launch)
{
    // This retries for a while, because the other process may be just starting or just quitting.
    const QDeadlineTimer deadline(5s);
    constexpr int retryMs = 100;
    bool isLocked = m_firstLockAttempt.get();
    for (bool isRetry = false; !isLocked; isRetry = true) {
        if (handOver(launch, deadline))
            return Role::HandedOver;
        // A read-only folder has no lock to take and no save to harm, so the program just starts.
        if (m_lock.error() != QLockFile::LockFailedError || !QFileInfo(m_folder).isWritable())
            break;
        // This removes a lock file that is empty or was copied from another machine. It fails if a
        // live process holds the lock.
        if (isRetry)
            m_lock.removeStaleLockFile();
        if (deadline.hasExpired())
            return Role::Unanswered;
        isLocked = m_lock.tryLock(retryMs);
    }
    listen();
    return Role::Owner;
}

bool SingleInstance::handOver(const LaunchRequest& launch, QDeadlineTimer deadline) const
{
    QLocalSocket socket;
    socket.connectToServer(m_serverName);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())))
        return false;
    QDataStream stream(&socket);
    stream << launch.game << launch.fileOrCode << launch.player;
    // The reply confirms that the other process has read the request.
    return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

void SingleInstance::listen()
{
    QLocalServer::removeServer(m_serverName);
    m_server.listen(m_serverName);
}

void SingleInstance::receive()
{
    while (QLocalSocket* socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            LaunchRequest launch;
            QDataStream stream(socket);
            stream.startTransaction();
            stream >> launch.game >> launch.fileOrCode >> launch.player;
            if (stream.commitTransaction()) {
                stream << true;
                emit launched(launch);
            }
        });
    }
}

} // namespace baibian
