#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// The messages that the window shows to the player, one at a time and without stopping play.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)
    Q_PROPERTY(QStringList details READ details NOTIFY changed FINAL)
    Q_PROPERTY(QString buttonText READ buttonText NOTIFY changed FINAL)
    Q_PROPERTY(bool isWarning READ isWarning NOTIFY changed FINAL)
    Q_PROPERTY(bool hovered MEMBER m_isHovered FINAL)

public:
    enum class Kind {
        None,
        Progress,     ///< Work is going on. It stays until the work ends or it is dismissed.
        Confirmation, ///< A request has succeeded. It goes away after a few seconds.
        Refusal,      ///< A request has failed, fully or in part. It stays somewhat longer.
        Storage,      ///< A stored file cannot be read. It stays until it is dismissed.
        SaveFailure,  ///< Saving fails. It stays until it is dismissed, or saving works again.
    };
    Q_ENUM(Kind)

    /// An optional button on a notice.
    struct Button {
        QString text;
        std::function<void()> run;
    };

    Notices();

    void show(Kind kind, const QString& text, const QStringList& details = {},
              const Button& button = {});
    /// Removes the confirmations and refusals. The other notices concern all games, and stay.
    void clearTransient();
    /// Removes the notices of this kind, because they are no longer true.
    void withdraw(Kind kind);
    Q_INVOKABLE void dismiss();
    Q_INVOKABLE void pressButton();

    Kind kind() const { return top().kind; }
    QString text() const { return top().text; }
    QStringList details() const { return top().details; }
    QString buttonText() const { return top().button.text; }
    bool isWarning() const { return kind() >= Kind::Refusal; }
    /// Returns the milliseconds until the notice goes away by itself, or -1 if it stays.
    int remainingMs() const { return m_expiry.remainingTime(); }

signals:
    void changed();
    void dismissed();

private:
    struct Notice {
        Kind kind = Kind::None;
        QString text;
        QStringList details;
        Button button;
    };

    Notice top() const { return m_stack.value(m_stack.size() - 1); }
    void showTop();

    QList<Notice> m_stack;
    QTimer m_expiry;
    bool m_isHovered = false;
};

} // namespace baibian
