#pragma once

#include "engine/falling/game_state.h"
#include "engine/falling/input_controller.h"
#include "model/core/keymap_model.h"

namespace baibian::falling {

/// The key bindings of the open game. Classic, the modern modes and two people at one keyboard each
/// have their own.
class FallingKeymap : public baibian::KeymapModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isForTwo READ isForTwo NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList legend READ ownLegend NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList rivalLegend READ rivalLegend NOTIFY changed FINAL)

public:
    /// What a key does. Without a control, it is the key for an instant retry.
    struct Binding {
        std::optional<Control> control;
        Side side = Side::Own;

        bool operator==(const Binding&) const = default;
    };

    explicit FallingKeymap(Settings& settings);

    void followGame(const GameState& state);
    std::optional<Binding> bindingOf(int key, const QString& text = {}) const;
    /// Returns the name of the first key for one of the player's own controls.
    QString keyNameOf(Control control) const;
    static QString titleOf(std::optional<Control> control);

    bool isForTwo() const { return m_scheme == Scheme::TwoPeople; }
    /// These return pairs of key names and what they do.
    QVariantList ownLegend() const { return legendOf(Side::Own); }
    QVariantList rivalLegend() const { return legendOf(Side::Rival); }

private:
    enum class Scheme { Classic, Modern, TwoPeople };

    KeyAction actionFor(const Binding& binding) const;
    QList<int> usualKeysFor(const Binding& binding) const;
    QVariantList legendOf(Side side) const;

    std::optional<Scheme> m_scheme;
    QList<Binding> m_bindings; // There is one for each row.
    bool m_isMatch = false;
};

} // namespace baibian::falling
