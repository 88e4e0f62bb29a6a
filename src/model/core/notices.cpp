#include "model/core/notices.h"

namespace baibian {

Notices::Notices()
{
    using namespace std::chrono_literals;
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(3500ms);
    connect(&m_expiry, &QTimer::timeout, this, &Notices::clearReply);
}

void Notices::show(Kind kind, const QString& text, const QStringList& details)
{
    m_expiry.stop();
    // Trouble with storage comes unasked, and must not wipe out a refusal that wasn't read yet.
    m_stack.removeIf([kind](const Notice& notice) {
        return notice.kind != Kind::Storage
               && (kind != Kind::Storage || notice.kind != Kind::Refusal);
    });
    m_stack.append({kind, text, details});
    if (kind == Kind::Confirmation)
        m_expiry.start();
    emit changed();
}

void Notices::clearReply()
{
    m_expiry.stop();
    if (m_stack.removeIf([](const Notice& notice) { return notice.kind != Kind::Storage; }) > 0)
        emit changed();
}

void Notices::dismiss()
{
    if (m_stack.isEmpty())
        return;
    m_expiry.stop();
    m_stack.removeLast();
    emit changed();
}

} // namespace baibian
