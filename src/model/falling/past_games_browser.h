#pragma once

#include "model/core/result_list_model.h"
#include "model/core/screen_stack.h"
#include "model/falling/falling_session.h"

namespace baibian::falling {

/// The screen that lists all past games of one mode.
class PastGamesBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::ResultListModel* list READ list CONSTANT FINAL)
    Q_PROPERTY(QStringList modeTitles READ modeTitles CONSTANT FINAL)
    Q_PROPERTY(int mode READ modeIndex WRITE setModeIndex NOTIFY changed FINAL)
    Q_PROPERTY(QString chartTitle READ chartTitle NOTIFY changed FINAL)

public:
    PastGamesBrowser(const FallingSession& session, ScreenStack& screens);

    /// Opens the screen on the mode that is being played.
    void show();

    ResultListModel* list() { return &m_list; }
    static QStringList modeTitles();
    /// This is an index into modeTitles().
    int modeIndex() const { return m_modeIndex; }
    void setModeIndex(int index);
    QString chartTitle() const;
    /// Returns the record of a row as it is stored.
    Record storedRecordAt(int row) const;

signals:
    void changed();

private:
    const FallingSession& m_session;
    AppScreen m_screen;
    ResultListModel m_list;
    int m_modeIndex = 0;
    qint64 m_chartedDigRows = 0; // Only games of Dig with as many rows as the latest are compared.
};

} // namespace baibian::falling
