#include "model/core/storage_notices.h"

namespace baibian {

void showErrorsAsNotices(const QList<const FileStore*>& stores, Notices& notices)
{
    const auto failingStores = std::make_shared<int>(0);
    for (const FileStore* store : stores) {
        QObject::connect(store, &FileStore::fileDamaged, &notices,
                         [&notices](const QString& text, const QStringList& details) {
                             notices.show(Notices::Kind::Storage, text, details);
                         });
        QObject::connect(store, &FileStore::writeFailed, &notices,
                         [&notices, failingStores](const QString& text) {
                             if ((*failingStores)++ == 0)
                                 notices.show(Notices::Kind::SaveFailure, text);
                         });
        QObject::connect(store, &FileStore::writeRecovered, &notices, [&notices, failingStores] {
            if (--*failingStores > 0)
                return;
            notices.withdraw(Notices::Kind::SaveFailure);
            notices.show(Notices::Kind::Confirmation,
                         Notices::tr("Saving works again, and everything is saved."));
        });
    }
}

} // namespace baibian
