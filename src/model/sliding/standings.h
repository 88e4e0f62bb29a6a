#pragma once

#include "model/sliding/guide.h"

namespace baibian::sliding {

/// How the player has done on the open size, and on the board just solved.
class Standings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed FINAL)
    Q_PROPERTY(QString shortestRemark READ shortestRemark NOTIFY changed FINAL)

public:
    Standings(const SlidingSession& session, const Guide& guide);

    /// Pairs of a title and a value.
    QVariantList rows() const;
    QString shortestRemark() const;

signals:
    void changed();

private:
    const SlidingSession& m_session;
    const Guide& m_guide;
};

} // namespace baibian::sliding
