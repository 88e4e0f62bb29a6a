#pragma once

#include "files/chips/pack_library.h"

#include <QAbstractListModel>
#include <QQmlEngine>
#include <QTimer>
#include <QUndoStack>

namespace baibian::chips {

/// The pack that is open in the editor, with one row for each level. Every change can be undone and
/// is saved automatically, and the solver checks each changed level.
class PackDocument : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString packName READ packName WRITE setPackName NOTIFY changed FINAL)
    Q_PROPERTY(QString levelName READ levelName WRITE setLevelName NOTIFY changed FINAL)
    Q_PROPERTY(QString author READ author WRITE setAuthor NOTIFY changed FINAL)
    Q_PROPERTY(QString instruction READ instruction WRITE setInstruction NOTIFY changed FINAL)
    Q_PROPERTY(QString styleName READ styleName WRITE setStyleName NOTIFY changed FINAL)
    Q_PROPERTY(bool hidesSolution READ hidesSolution NOTIFY changed FINAL)
    Q_PROPERTY(QVariant picture READ picture NOTIFY changed FINAL)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed FINAL)
    Q_PROPERTY(int count READ rowCount NOTIFY changed FINAL)
    Q_PROPERTY(bool isFull READ isFull NOTIFY changed FINAL)

public:
    enum Role { NameRole = Qt::UserRole, PictureRole, IsDraftRole };

    explicit PackDocument(PackLibrary& library);
    ~PackDocument() override { flush(); }
    Q_DISABLE_COPY_MOVE(PackDocument)

    /// Opens the pack at the given level. Nothing is written to disk before the first change.
    void open(const QString& id, const DraftPack& draftPack, int draft);
    const QString& id() const { return m_id; }
    const DraftPack& draftPack() const { return m_content.draftPack; }
    const DraftLevel& draft() const { return draftPack().drafts[current()]; }
    QUndoStack& history() { return m_history; }
    /// Stops checking and saving a pack that has been deleted, so that nothing recreates it.
    void forget(const QString& id);
    /// Saves any pending change at once, without the usual delay.
    void flush();

    QString packName() const { return draftPack().name.text(); }
    void setPackName(const QString& name);
    QString levelName() const { return draft().name.text(); }
    void setLevelName(const QString& name);
    QString author() const { return draftPack().author.text(); }
    void setAuthor(const QString& author);
    QString instruction() const { return draft().details.instruction.text(); }
    void setInstruction(const QString& instruction);
    /// Returns the name of the style in which the edited tangram opens.
    QString styleName() const
    {
        return nameOf(draft().details.style.value_or(TangramStyle::Silhouette));
    }
    void setStyleName(const QString& name);
    bool hidesSolution() const { return draft().hidesSolution; }
    Q_INVOKABLE void revealChips();
    QVariant picture() const { return data(index(current()), PictureRole); }
    int current() const { return m_content.current; }
    void setCurrent(int draft);
    bool isFull() const { return rowCount() >= DraftPack::maxDrafts; }

    void setBoardDraft(const BoardDraft& boardDraft);
    /// Changes the board like setBoardDraft(), but merges the changes into one undo step until
    /// endGesture().
    void extendBoardDraft(const BoardDraft& boardDraft);
    Q_INVOKABLE void endGesture() { ++m_gesture; }
    /// Inserts the levels after the current one, as far as the pack has room.
    void insert(const QList<DraftLevel>& drafts);

    /// Adds an empty level with the same chips and size as the current one.
    Q_INVOKABLE void add();
    Q_INVOKABLE void duplicate() { insert({draft()}); }
    /// Removes the current level, or empties it if it is the only one.
    Q_INVOKABLE void remove();
    Q_INVOKABLE void moveTo(int place);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void added();
    void removed(const QString& name);

private:
    struct Content {
        DraftPack draftPack;
        int current = 0;
    };
    /// Consecutive changes of the same kind are merged into one undo step.
    enum class MergeKind { None = -1, PackName, Author, LevelName, Instruction, Stroke };
    class Change;

    void change(MergeKind mergeKind, const std::function<void(Content&)>& edit);
    void changeLevel(MergeKind mergeKind, const std::function<void(DraftLevel&)>& edit);
    void changeBoard(MergeKind mergeKind, const BoardDraft& boardDraft);
    void show(const Content& content);
    void storeSoon();
    void store();
    void checkNext();
    void takeStatus(const BoardDraft& boardDraft, LevelStatus status);

    PackLibrary& m_library;
    QString m_id;
    Content m_content;
    int m_gesture = 0;
    QUndoStack m_history;
    QTimer m_storeDelay;
    std::optional<BoardDraft> m_underCheck;
    LatestJobRunner m_checking;
};

} // namespace baibian::chips
