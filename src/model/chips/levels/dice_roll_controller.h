#pragma once

#include "model/chips/board_model.h"
#include "model/chips/level_generator.h"

namespace baibian::chips {

/// The roll of the dice on the Levels screen. It becomes a level only when it is played.
class DiceRollController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(QString faces READ faces NOTIFY rolled FINAL)

public:
    explicit DiceRollController(LevelGenerator& generator) : m_generator(generator) {}

    BoardModel* board() { return &m_board; }
    QString faces() const { return m_level ? m_level->name.text() : QString(); }
    Q_INVOKABLE void roll();
    Q_INVOKABLE void play();

signals:
    void rolled();

private:
    LevelGenerator& m_generator;
    BoardModel m_board;
    std::optional<Level> m_level;
};

} // namespace baibian::chips
