#include "widgets/single_instance.h"

#include "files/core/puzzle_code.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QLocalSocket>

namespace baibian {
namespace {

using namespace std::chrono_literals;

constexpr int socketWaitMs = 1000;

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
        if (handOver(launch))
            return Role::HandedOver;
        // In a folder that can't be written there is no lock to take, and no save to harm.
        if (m_lock.error() != QLockFile::LockFailedError || !QFileInfo(m_folder).isWritable())
            break;
        if (deadline.hasExpired())
            return Role::Unanswered;
    }
    listen();
    return Role::Owner;
}

bool SingleInstance::handOver(const Launch& launch) const
{
    QLocalSocket socket;
    socket.connectToServer(m_serverName);
    if (!socket.waitForConnected(socketWaitMs))
        return false;
    QDataStream stream(&socket);
    stream << launch.game << launch.fileOrCode;
    return socket.waitForBytesWritten(socketWaitMs);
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
            if (stream.commitTransaction())
                emit launched(launch);
        });
    }
}

} // namespace baibian
