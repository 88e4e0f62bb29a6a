import QtQuick

// Makes its one child, as a sibling, only while `active`. A Loader would do, but in Qt 6.4 it can't
// make a bound component.
Repeater {
    property bool active: false

    model: active ? 1 : 0
}
