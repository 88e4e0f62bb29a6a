#include "widgets/view_engine.h"

#include <QQmlComponent>

namespace baibian {

ViewEngine::ViewEngine(const QString& firstPage)
{
    addImportPath(":/qt/qml");
    for (const QUrl& url : {rootUrl(), urlOf(firstPage)})
        new QQmlComponent(this, url, QQmlComponent::Asynchronous, this);
}

} // namespace baibian
