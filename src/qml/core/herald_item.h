#pragma once

#include <QQuickItem>
#include <QTimer>

namespace baibian {

/// Has a screen reader say its text whenever that changes. Announcement.qml gives it its role.
class HeraldItem : public QQuickItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Herald)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged FINAL)

public:
    explicit HeraldItem(QQuickItem* parent = nullptr);

signals:
    void textChanged();

private:
    void announce();

    QString m_text;
    QTimer m_settling;
};

} // namespace baibian
