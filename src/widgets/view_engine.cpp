#include "widgets/view_engine.h"

#include <QQmlComponent>

namespace baibian {

ViewEngine::ViewEngine()
{
    addImportPath(":/qt/qml");
    preload(rootUrl());
}

void ViewEngine::preload(const QUrl& url)
{
    new QQmlComponent(this, url, QQmlComponent::Asynchronous, this);
}

} // namespace baibian
