#pragma once

#include "model/chips/chips_session.h"
#include "model/chips/editor/chip_box.h"
#include "model/chips/editor/easel.h"

namespace baibian::chips {

/// Joins the parts of the editor, and decides what it has open. A tangram is composed on the game's
/// own table, and a level is tried there, both as scratch games.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(Mode mode READ mode NOTIFY modeChanged FINAL)
    Q_PROPERTY(baibian::chips::Workbook* workbook READ workbook CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Inspector* inspector READ inspector CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Easel* easel READ easel CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipBox* chipBox READ chipBox CONSTANT FINAL)

public:
    enum Mode { Closed, Editing, Trying };
    Q_ENUM(Mode)

    Editor(Library& library, ChipsSession& session, const Services& services);

    Mode mode() const { return m_mode; }
    Workbook* workbook() { return &m_workbook; }
    const Draft& draft() const { return m_workbook.draft(); }
    int draftNumber() const { return m_workbook.current(); }
    Inspector* inspector() { return &m_inspector; }
    Easel* easel() { return &m_easel; }
    ChipBox* chipBox() { return &m_chipBox; }

    /// Opens again what was open when the program ended.
    void resume();
    Q_INVOKABLE void beginPack();
    /// Someone else's pack is copied.
    void editPack(const SharedPack& pack);
    /// Someone else's level is copied into the player's latest pack.
    void editLevel(const Place& place);

    Q_INVOKABLE void tryLevel();
    /// From trying to editing, and from editing out of the editor.
    Q_INVOKABLE void goBack();
    void close();

signals:
    void modeChanged();
    /// By goBack().
    void left();

private:
    void open(const QString& id, const Book& book, int draft);
    void copy(std::vector<Level> levels, const std::function<void(const QList<Draft>&)>& done);
    void addToLatestPack(const QList<Draft>& drafts);
    void openAsNewPack(const Name& name, const QList<Draft>& drafts);
    Name unusedPackName() const;
    void setMode(Mode mode);
    void followDraft();
    void followTable();

    Library& m_library;
    ChipsSession& m_session;
    Settings& m_settings;
    Notices& m_notices;
    Workbook m_workbook;
    Inspector m_inspector;
    Easel m_easel;
    ChipBox m_chipBox;
    Mode m_mode = Closed;
    std::optional<FigureSketch> m_onTable;
    LatestJob m_copying;
};

} // namespace baibian::chips
