#include "files/core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace baibian {
namespace {

void install(const QLocale& locale, const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, catalogue, "_", folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    // English also has a catalogue, for its plurals. It is used for every language but Chinese.
    const bool isChinese = QLocale().language() == QLocale::Chinese;
    const char* chinese = QLocale().script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
    const QLocale locale(isChinese ? chinese : "en");
    install(locale, "baibian", ":/translations");
    // The catalogue "qt" has the texts of Qt's own dialogs, in a system's Qt and in a bundled one.
    if (isChinese)
        install(locale, "qt", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void chooseLanguage(const QString& name)
{
    static QString chosen;
    if (std::exchange(chosen, name) == name)
        return;
    QLocale::setDefault(name.isEmpty() ? QLocale::system() : QLocale(name));
    installTranslations();
}

} // namespace baibian
