#pragma once

#include "model/core/result_list_model.h"
#include "model/sliding/sliding_session.h"

namespace baibian::sliding {

/// The screen that lists all solves of the open size, for one kind of shuffle at a time.
class SolveHistoryController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::ResultListModel* list READ list CONSTANT FINAL)
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY changed FINAL)
    Q_PROPERTY(QString size READ size NOTIFY changed FINAL)

public:
    SolveHistoryController(SlidingSession& session, const AppServices& services);

    /// Opens the screen on the kind of shuffle that is being played.
    void show();
    void close() { m_screen.setShown(false); }

    ResultListModel* list() { return &m_list; }
    /// The kinds are 0 for full shuffles, 1 for easy ones and 2 for practice.
    int kind() const { return m_kind; }
    void setKind(int kind);
    QString size() const { return m_session.saveKey().section('-', 0, 0).replace(u'x', u'×'); }

    Q_INVOKABLE void deleteSolve(int row);
    /// Saves the solves of all sizes as a CSV file.
    Q_INVOKABLE void exportAll();

signals:
    void changed();
    void removed(const QString& message, const std::function<void()>& undo);

private:
    QString recordKey() const;
    void showRecords();

    SlidingSession& m_session;
    OutputWriter& m_output;
    AppScreen m_screen;
    ResultListModel m_list;
    int m_kind = 0;
};

} // namespace baibian::sliding
