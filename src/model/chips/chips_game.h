#pragma once

#include "model/chips/board_model.h"
#include "model/chips/editor/editor.h"
#include "model/chips/exporter.h"
#include "model/chips/finds.h"
#include "model/chips/gallery.h"
#include "model/chips/inbox.h"
#include "model/chips/table_model.h"
#include "model/core/game.h"

#include <QAction>

namespace baibian::chips {

/// Joins the parts of Chips, and decides which level is open.
class ChipsGame final : public baibian::Game { // In full, or qmllint misses the base.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::chips::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::TableModel* table READ table CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Hand* hand READ hand CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Gallery* gallery READ gallery CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Finds* finds READ finds CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Editor* editor READ editor CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::Exporter* exporter READ exporter CONSTANT FINAL)

public:
    using Rules = chips::Rules;

    explicit ChipsGame(const Services& services);

    BoardModel* board() { return &m_board; }
    TableModel* table() { return &m_table; }
    Hand* hand() { return &m_hand; }
    Gallery* gallery() { return &m_gallery; }
    Finds* finds() { return &m_finds; }
    Editor* editor() { return &m_editor; }
    Exporter* exporter() { return &m_exporter; }
    Supply& supply() { return m_supply; }

    QString id() const override { return gameId<Rules>(); }
    QString title() const override { return tr("Chips"); }
    QString newPuzzleText() const override;
    ChipsSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;

    void resume() override;
    void newPuzzle() override;
    void hint() override { m_guide.hint(); }
    QUndoStack* editHistory() override;
    QString puzzleCode() override;

    /// Both are about what is showing: a level, or in the gallery a pack.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void share();

    QString fileKind() const override { return tr("Chips levels"); }
    QStringList filePatterns() const override
    {
        return {"*.baibian", "*.txt", "*.csv", "*.figures"};
    }
    bool recognises(const QByteArray& head) const override;
    void openFile(const QString& path) override;
    void openCode(const QString& payload) override;

    QList<QAction*> commands() override { return m_commands; }
    QList<QAction*> options() override { return {&m_quarterTurnsAction}; }

private:
    void setUpActions(Settings& settings);
    void joinScreens();
    void updateCover();
    void showLevels();
    /// Out of the editor too.
    void goTo(const Place& place);
    void open(const Place& place);
    /// Or the pack's first level, if all are solved.
    Place firstUnsolved(const SharedPack& pack, int except = -1) const;
    /// Runs it at once, or as soon as the library has been read.
    void whenResumed(std::function<void()> action);

    Notices& m_notices;
    ChipsSession m_session;
    Library m_library;
    Supply m_supply;
    Inbox m_inbox;
    Hand m_hand;
    Guide m_guide;
    BoardModel m_board;
    TableModel m_table;
    Gallery m_gallery;
    Finds m_finds;
    Editor m_editor;
    Exporter m_exporter;
    QList<QAction*> m_commands;
    QAction m_quarterTurnsAction;

    Place m_open;
    Place m_wanted; // Runs ahead of m_open while a save is being read.
    QList<std::function<void()>> m_afterResume;
};

} // namespace baibian::chips
