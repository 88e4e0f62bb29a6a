#pragma once

#include "model/chips/library.h"

#include <QAbstractListModel>
#include <QQmlEngine>
#include <QTimer>
#include <QUndoStack>

namespace baibian::chips {

/// The pack that is open in the editor, with a row for each level. Every change can be undone, is
/// stored by itself, and has the solver look at the level.
class Workbook : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString packName READ packName WRITE setPackName NOTIFY changed FINAL)
    Q_PROPERTY(QString levelName READ levelName WRITE setLevelName NOTIFY changed FINAL)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY changed FINAL)
    Q_PROPERTY(bool isFull READ isFull NOTIFY changed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged FINAL)

public:
    enum Role { NameRole = Qt::UserRole, SketchRole, IsDraftRole };

    explicit Workbook(Library& library);
    ~Workbook() override { flush(); }
    Q_DISABLE_COPY_MOVE(Workbook)

    /// Nothing is stored before the first change.
    void open(const QString& id, const Book& book, int draft);
    const QString& id() const { return m_id; }
    const Book& book() const { return m_page.book; }
    const Draft& draft() const { return book().drafts[current()]; }
    QUndoStack& history() { return m_history; }
    /// Stops working on a pack that has been removed, so that nothing brings it back.
    void forget(const QString& id);
    /// Hands the library what has changed, without the usual moment's delay.
    void flush();

    QString packName() const { return book().name.text(); }
    void setPackName(const QString& name);
    QString levelName() const { return draft().name.text(); }
    void setLevelName(const QString& name);
    int current() const { return m_page.current; }
    void setCurrent(int draft);
    bool isFull() const { return rowCount() >= Book::maxDrafts; }
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }

    void setSketch(const Sketch& sketch);
    /// More of the stroke that the last extendSketch() was part of, until endGesture().
    void extendSketch(const Sketch& sketch);
    Q_INVOKABLE void endGesture() { ++m_gesture; }
    /// After the current level, and as many as there is room for.
    void insert(const QList<Draft>& drafts);

    /// An empty level with the same chips and size.
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate() { insert({draft()}); }
    /// A pack's only level is emptied instead.
    Q_INVOKABLE void remove();
    Q_INVOKABLE void moveTo(int place);
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void historyChanged();
    void added();
    void removed(const QString& name);

private:
    struct Page {
        Book book;
        int current = 0;
    };
    /// Changes of one kind that follow each other are undone together.
    enum class Run { None = -1, PackName, LevelName, Stroke };
    class Change;

    void change(Run run, const std::function<void(Page&)>& edit);
    void redraw(Run run, const Sketch& sketch);
    void show(const Page& page);
    void storeSoon();
    void store();
    void checkNext();
    void takeFitness(const Sketch& sketch, Fitness fitness);

    Library& m_library;
    QString m_id;
    Page m_page;
    int m_gesture = 0;
    QUndoStack m_history;
    QTimer m_storeDelay;
    std::optional<Sketch> m_underCheck;
    LatestJob m_checking;
};

} // namespace baibian::chips
