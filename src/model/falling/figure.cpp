#include "model/falling/figure.h"

#include "engine/falling/stack.h"

namespace baibian::falling {

void Figure::set(const std::optional<Piece>& piece)
{
    if (std::exchange(m_piece, piece) != piece)
        emit changed();
}

QString Figure::cells() const
{
    return m_piece ? QString::fromStdString(drawingOf(*m_piece)) : QString();
}

QRectF Figure::area() const
{
    return m_piece ? QRect(m_piece->left(), m_piece->bottom(), m_piece->shape().width,
                           m_piece->shape().height)
                   : QRect();
}

} // namespace baibian::falling
