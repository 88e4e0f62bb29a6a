#include "widgets/sound_player.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPluginLoader>

namespace baibian {
namespace {

// Qt Multimedia prints warnings when there is no audio device, and they have no logging category by
// which to turn them off. So all messages of the sound thread are dropped, and so is the one about
// a lost device, which comes from PulseAudio's own thread.
void dropMessagesOf(const QThread* thread)
{
    static const QThread* const silenced = thread;
    static const QtMessageHandler printMessage = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool isAboutSound =
                QThread::currentThread() == silenced || message.startsWith("\"Stream error: ");
            if (!isAboutSound || type == QtFatalMsg)
                printMessage(type, context, message);
        });
}

} // namespace

SoundPlayer::SoundPlayer()
{
    m_thread.setObjectName("sound");
    m_threadContext.moveToThread(&m_thread);
}

SoundPlayer::~SoundPlayer()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundPlayer::load()
{
    if (m_thread.isRunning())
        return;
    dropMessagesOf(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_threadContext, [this] {
        QObject* plugin =
            QPluginLoader(QCoreApplication::applicationDirPath() + "/" BAIBIAN_SOUND_PLUGIN)
                .instance();
        m_output = qobject_cast<SoundOutput*>(plugin);
        if (plugin != nullptr)
            connect(&m_thread, &QThread::finished, plugin, &QObject::deleteLater);
    });
}

void SoundPlayer::play(const QString& name, qreal gain)
{
    load();
    // A sound that has had to wait for a busy device is dropped, since it would only confuse.
    const QDeadlineTimer tooLate(std::chrono::milliseconds(150));
    QMetaObject::invokeMethod(&m_threadContext, [=, this] {
        if (m_output != nullptr && !tooLate.hasExpired())
            m_output->play(name, gain);
    });
}

} // namespace baibian
