#include "model/chips/levels/dice_roll_controller.h"

#include "files/chips/generated_levels.h"

#include <QRandomGenerator>

namespace baibian::chips {

void DiceRollController::roll()
{
    Random random(QRandomGenerator::global()->generate64());
    m_level = diceLevel(random);
    m_board.setPuzzle(*m_level->puzzle);
    emit rolled();
}

void DiceRollController::play()
{
    if (m_level)
        m_generator.addRoll(*m_level);
}

} // namespace baibian::chips
