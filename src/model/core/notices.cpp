#include "model/core/notices.h"

#include <QGuiApplication>

namespace baibian {

using namespace std::chrono_literals;

namespace {

bool isAboutStorage(Notices::Kind kind)
{
    return kind == Notices::Kind::Storage || kind == Notices::Kind::SaveFailure;
}

bool isLasting(Notices::Kind kind)
{
    return isAboutStorage(kind) || kind == Notices::Kind::Progress;
}

} // namespace

Notices::Notices()
{
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, [this] {
        // A notice stays while it is being read, and during a drag, when the board must not move.
        if (m_isHovered || QGuiApplication::mouseButtons() != Qt::NoButton)
            m_expiry.start(1s);
        else
            clearTransient();
    });
}

void Notices::show(Kind kind, const QString& text, const QStringList& details, const Button& button)
{
    // A storage notice can come at any moment, so it covers an unread refusal without removing it.
    m_stack.removeIf([kind](const Notice& notice) {
        return !isLasting(notice.kind) && (!isAboutStorage(kind) || notice.kind != Kind::Refusal);
    });
    m_stack.append({kind, text, details, button});
    showTop();
}

void Notices::clearTransient()
{
    if (m_stack.removeIf([](const Notice& notice) { return !isLasting(notice.kind); }) > 0)
        showTop();
}

void Notices::withdraw(Kind kind)
{
    if (m_stack.removeIf([kind](const Notice& notice) { return notice.kind == kind; }) > 0)
        showTop();
}

void Notices::dismiss()
{
    if (m_stack.isEmpty())
        return;
    m_stack.removeLast();
    showTop();
    emit dismissed();
}

void Notices::pressButton()
{
    const auto run = top().button.run;
    dismiss();
    if (run)
        run();
}

void Notices::showTop()
{
    if (kind() != Kind::Confirmation && kind() != Kind::Refusal)
        m_expiry.stop();
    else if (!details().isEmpty() || !buttonText().isEmpty())
        m_expiry.start(15s);
    else
        m_expiry.start(kind() == Kind::Refusal ? 10s : 3500ms);
    emit changed();
}

} // namespace baibian
