#include "files/chips/pack.h"

#include <QCoreApplication>

namespace baibian::chips {

QString nameOrNumber(const QString& name, int number)
{
    return name.isEmpty() ? QCoreApplication::translate("Level", "Level %1").arg(number) : name;
}

} // namespace baibian::chips
