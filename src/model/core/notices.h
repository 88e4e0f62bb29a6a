#pragma once

#include <QObject>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// What the window has to tell the player, one notice at a time and without stopping play.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(QString text READ text NOTIFY changed FINAL)
    Q_PROPERTY(QStringList details READ details NOTIFY changed FINAL)
    Q_PROPERTY(bool isWarning READ isWarning NOTIFY changed FINAL)

public:
    enum class Kind {
        Progress,     ///< Stays until the next notice.
        Confirmation, ///< Goes away by itself.
        Refusal,      ///< Stays until it is dismissed, or until the next notice.
        Storage,      ///< Stays until it is dismissed. Later notices only cover it.
    };

    Notices();

    void show(Kind kind, const QString& text, const QStringList& details = {});
    /// Removes what answered the player's last request.
    void clearReply();
    Q_INVOKABLE void dismiss();

    /// Empty while there is no notice.
    QString text() const { return top().text; }
    QStringList details() const { return top().details; }
    bool isWarning() const { return top().kind == Kind::Refusal || top().kind == Kind::Storage; }

signals:
    void changed();

private:
    struct Notice {
        Kind kind = Kind::Progress;
        QString text;
        QStringList details;
    };

    Notice top() const { return m_stack.value(m_stack.size() - 1); }

    QList<Notice> m_stack;
    QTimer m_expiry;
};

} // namespace baibian
