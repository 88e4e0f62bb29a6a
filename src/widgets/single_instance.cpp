#include "widgets/single_instance.h"

#include "files/core/puzzle_code.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QLocalSocket>

namespace baibian {
namespace {

using namespace std::chrono_literals;

QString serverNameFor(const QString& folder)
{
    // By its real path, so that a link to the folder leads to the same owner.
    QDir().mkpath(folder);
    const QFileInfo info(folder);
    const QString path = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
    return "baibian-" + puzzleKey(path.toStdString());
}

} // namespace

SingleInstance::SingleInstance(const QString& dataFolder)
    : m_folder(dataFolder),
      m_serverName(serverNameFor(dataFolder)),
      m_lock(QDir(dataFolder).filePath("lock"))
{
    // A lock is stale when its process is gone, and never by age.
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

SingleInstance::Role SingleInstance::claim(const Launch& launch)
{
    // The owner may be just starting, or just ending.
    const QDeadlineTimer deadline(5s);
    for (int waitMs = 0; !m_lock.tryLock(waitMs); waitMs = 100) {
        if (handOver(launch, deadline))
            return Role::HandedOver;
        // In a folder that can't be written there is no lock to take, and no save to harm.
        if (m_lock.error() != QLockFile::LockFailedError || !QFileInfo(m_folder).isWritable())
            break;
        // A lock that is empty, or was copied from another machine, doesn't look stale. A living
        // owner also holds it through the system, which makes this fail.
        if (waitMs > 0)
            m_lock.removeStaleLockFile();
        if (deadline.hasExpired())
            return Role::Unanswered;
    }
    listen();
    return Role::Owner;
}

bool SingleInstance::handOver(const Launch& launch, QDeadlineTimer deadline) const
{
    QLocalSocket socket;
    socket.connectToServer(m_serverName);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())))
        return false;
    QDataStream stream(&socket);
    stream << launch.game << launch.fileOrCode;
    // Only the owner's reply shows that it was read.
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
            Launch launch;
            QDataStream stream(socket);
            stream.startTransaction();
            stream >> launch.game >> launch.fileOrCode;
            if (stream.commitTransaction()) {
                stream << true;
                emit launched(launch);
            }
        });
    }
}

} // namespace baibian
