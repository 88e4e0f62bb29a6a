#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace baibian {

/// The test classes of this program by name, each with a function that creates it.
inline auto& registeredTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

/// Adds a test class to the program that it is linked into. Define one after each test class.
template <class Test>
struct TestRegistration {
    TestRegistration() noexcept
    {
        const QString name = QString(Test::staticMetaObject.className()).section(':', -1);
        registeredTests()[name] = [] { return std::make_unique<Test>(); };
    }
};

} // namespace baibian
