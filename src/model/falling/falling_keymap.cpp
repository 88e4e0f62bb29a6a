#include "model/falling/falling_keymap.h"

namespace baibian::falling {
namespace {

// Returns an index into the arrays of this file, which list the controls and then the retry.
std::size_t listIndexOf(std::optional<Control> control)
{
    return control ? static_cast<std::size_t>(*control) : controls.size();
}

} // namespace

FallingKeymap::FallingKeymap(Settings& settings) : KeymapModel(settings, 2, {Qt::Key_P}) {}

void FallingKeymap::followGame(const GameState& state)
{
    Scheme scheme = state.mode().id == ModeId::Classic ? Scheme::Classic : Scheme::Modern;
    if (state.match && state.match->terms.computerLevel == 0)
        scheme = Scheme::TwoPeople;
    if (std::exchange(m_isMatch, state.match.has_value()) != state.match.has_value())
        emit changed();
    if (std::exchange(m_scheme, scheme) == scheme)
        return;

    m_bindings.clear();
    for (const Side side : std::span(sides).first(isForTwo() ? 2 : 1)) {
        for (const Control control : controls) {
            if (hasControl(state.mode().rules, control))
                m_bindings.append({control, side});
        }
    }
    if (scheme == Scheme::Modern)
        m_bindings.append(Binding());

    QList<KeyAction> actions;
    for (const Binding& binding : std::as_const(m_bindings))
        actions.append(actionFor(binding));
    setActions(actions);
}

std::optional<FallingKeymap::Binding> FallingKeymap::bindingOf(int key, const QString& text) const
{
    const auto row = rowOf(key, text);
    // A match has no instant retry, since one stray key would throw all its rounds away.
    if (!row || (m_isMatch && !m_bindings[*row].control))
        return std::nullopt;
    return m_bindings[*row];
}

QString FallingKeymap::keyNameOf(Control control) const
{
    const auto row = static_cast<int>(m_bindings.indexOf(Binding{control}));
    return row < 0 ? QString() : keyNamesOf(row, 1);
}

QString FallingKeymap::titleOf(std::optional<Control> control)
{
    const std::array titles{tr("Left"),      tr("Right"),     tr("Soft drop"),
                            tr("Hard drop"), tr("Turn"),      tr("Turn back"),
                            tr("Hold"),      tr("Half turn"), tr("Retry")};
    return titles.at(listIndexOf(control));
}

KeyAction FallingKeymap::actionFor(const Binding& binding) const
{
    constexpr std::array names{"left",     "right", "softDrop", "hardDrop", "turn",
                               "turnBack", "hold",  "halfTurn", "retry"};
    QString owner = m_scheme == Scheme::Classic ? "classic" : "modern";
    if (isForTwo())
        owner = binding.side == Side::Own ? "leftPlayer" : "rightPlayer";
    const auto title = [binding, isForTwo = isForTwo()] {
        const QString side = binding.side == Side::Own ? tr("Left well: %1") : tr("Right well: %1");
        return isForTwo ? side.arg(titleOf(binding.control)) : titleOf(binding.control);
    };
    return {QString("falling/%1Keys/%2").arg(owner, names.at(listIndexOf(binding.control))), title,
            usualKeysFor(binding), !binding.control || binding.control == Control::HalfTurn,
            static_cast<int>(binding.side)};
}

QList<int> FallingKeymap::usualKeysFor(const Binding& binding) const
{
    using namespace Qt;
    const std::size_t index = listIndexOf(binding.control);
    if (isForTwo()) {
        constexpr std::array left{Key_A, Key_D, Key_S, Key_Space, Key_W, Key_Q, Key_C, Key_E};
        constexpr std::array right{Key_Left, Key_Right, Key_Down, Key_Return,
                                   Key_Up,   Key_M,     Key_N,    Key_B};
        return {(binding.side == Side::Own ? left : right).at(index)};
    }
    if (m_scheme == Scheme::Classic && binding.control == Control::Turn)
        return {Key_Space, Key_Up};
    const std::array<QList<int>, controls.size() + 1> alone{{{Key_Left},
                                                             {Key_Right},
                                                             {Key_Down},
                                                             {Key_Space},
                                                             {Key_Up, Key_X},
                                                             {Key_Z},
                                                             {Key_C, Key_Shift},
                                                             {Key_A},
                                                             {Key_R}}};
    return alone.at(index);
}

QVariantList FallingKeymap::legendOf(Side side) const
{
    QVariantList rows;
    for (int row = 0; row < m_bindings.size(); ++row) {
        const auto& [control, owner] = m_bindings[row];
        if (owner == side && (control || !m_isMatch) && !keyNamesOf(row).isEmpty())
            rows.append(QStringList{keyNamesOf(row), titleOf(control)});
    }
    return rows;
}

} // namespace baibian::falling
