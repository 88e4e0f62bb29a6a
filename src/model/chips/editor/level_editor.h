#pragma once

#include "model/chips/chips_session.h"
#include "model/chips/editor/chip_palette_model.h"
#include "model/chips/editor/grid_edit_model.h"
#include "model/chips/editor/level_simplifier.h"
#include "model/chips/editor/pack_chooser.h"

namespace baibian::chips {

/// The level editor, which owns its parts and decides which pack is open. Tangrams are composed,
/// and levels are tried, as unsaved games in the Chips session.
class LevelEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Mode mode READ mode NOTIFY modeChanged FINAL)
    Q_PROPERTY(bool savingFails READ savingFails NOTIFY savingChanged FINAL)
    Q_PROPERTY(baibian::chips::PackDocument* document READ document CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelChecker* checker READ checker CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::GridEditModel* gridEdit READ gridEdit CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipPaletteModel* chipPalette READ chipPalette CONSTANT FINAL)

    Q_PROPERTY(baibian::chips::LevelSimplifier* simplifier READ simplifier CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::PackChooser* packChooser READ packChooser CONSTANT FINAL)

public:
    enum Mode { Closed, Editing, Trying };
    Q_ENUM(Mode)
    /// This setting holds the edited pack's id and the level's index, or is empty.
    static constexpr auto editedSetting = "chips/edited";
    /// This setting holds the id of the pack that the player edited last.
    static constexpr auto ownPackSetting = "chips/ownPack";

    LevelEditor(PackLibrary& library, ChipsSession& session, const AppServices& services);

    Mode mode() const;
    bool savingFails() const { return m_savingFails; }
    PackDocument* document() { return &m_document; }
    const DraftLevel& draft() const { return m_document.draft(); }
    int draftNumber() const { return m_document.current(); }
    LevelChecker* checker() { return &m_checker; }
    GridEditModel* gridEdit() { return &m_gridEdit; }
    ChipPaletteModel* chipPalette() { return &m_chipPalette; }
    LevelSimplifier* simplifier() { return &m_simplifier; }
    PackChooser* packChooser() { return &m_packChooser; }

    /// Reopens the pack that was being edited when the program last ended.
    void resume();
    /// Opens the pack that the player edited last, or a new one if there is none.
    void editOwnPack();
    void beginPack();
    /// Adds the levels to the pack that the player edited last, and opens the first of them.
    void addToOwnPack(const QList<DraftLevel>& drafts);
    /// Opens the pack in the editor. A pack that the player did not make is copied first.
    void editPack(const SharedPack& pack);
    /// Opens the level in the editor. A level that the player did not make is copied into their
    /// latest pack.
    void editLevel(const LevelRef& place);

    void tryLevel();
    /// Goes from trying a level back to editing it, or from editing to the Levels screen.
    void goBack() { (mode() == Trying ? m_trialScreen : m_screen).dismiss(); }
    /// Closes the editor and emits left().
    void leave();
    void close();
    void handleEvent(const GameEvent& event);

signals:
    void modeChanged();
    void savingChanged();
    /// Emitted when the player has closed the editor to see the Levels screen.
    void left();

private:
    void open(const QString& id, const DraftPack& draftPack, int draft);
    void copy(std::vector<Level> levels, const std::function<void(const QList<DraftLevel>&)>& done);
    QString ownPackId() const;
    void rememberOwnPack();
    void openAsNewPack(const DraftPack& draftPack);

    void setSavingFails(bool fails);
    void followMode();
    void followDraft();
    /// Copies the chips on the table into the tangram that is being edited.
    void copyMatIntoDraft();

    PackLibrary& m_library;
    ChipsSession& m_session;
    Settings& m_settings;
    Notices& m_notices;
    const PlayerRoster& m_players;
    PackDocument m_document;
    LevelChecker m_checker;
    GridEditModel m_gridEdit;
    ChipPaletteModel m_chipPalette;
    LevelSimplifier m_simplifier;
    PackChooser m_packChooser;
    AppScreen m_screen;
    AppScreen m_trialScreen;
    std::optional<TangramDraft> m_figureOnMat;
    bool m_savingFails = false;
    LatestJobRunner m_copying;
};

} // namespace baibian::chips
