import QtQuick

// Creates its one child, as a sibling, only while `active` is true. A Loader cannot create a bound
// component in Qt 6.4.
Repeater {
    property bool active: false

    model: active ? 1 : 0
}
