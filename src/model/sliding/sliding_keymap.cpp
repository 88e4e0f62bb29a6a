#include "model/sliding/sliding_keymap.h"

namespace baibian::sliding {
namespace {

constexpr auto invertedSetting = "sliding/invertKeys";

} // namespace

SlidingKeymap::SlidingKeymap(Settings& settings)
    : KeymapModel(settings, 3, {Qt::Key_P, Qt::Key_G, Qt::Key_Period}), m_settings(settings)
{
    using namespace Qt;
    setActions({{"sliding/keys/up", [] { return tr("Up"); }, {Key_Up, Key_W, Key_I}},
                {"sliding/keys/down", [] { return tr("Down"); }, {Key_Down, Key_S, Key_K}},
                {"sliding/keys/left", [] { return tr("Left"); }, {Key_Left, Key_A, Key_J}},
                {"sliding/keys/right", [] { return tr("Right"); }, {Key_Right, Key_D, Key_L}},
                {"sliding/keys/shuffle", [] { return tr("Next shuffle"); }, {Key_R}, true}});
}

Direction SlidingKeymap::moveOfRow(int row) const
{
    return isInverted() ? opposite(directions.at(row)) : directions.at(row);
}

bool SlidingKeymap::isInverted() const
{
    return m_settings.value(invertedSetting).toBool();
}

void SlidingKeymap::setInverted(bool inverted)
{
    m_settings.setValue(invertedSetting, inverted);
}

} // namespace baibian::sliding
