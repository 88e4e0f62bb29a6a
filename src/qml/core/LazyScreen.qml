import QtQuick

// A screen that is loaded by name when it becomes active, and so costs nothing until then.
Loader {
    // Through Qt.resolvedUrl(), or it would be looked for in this folder.
    required property url file
    required property var initialProperties

    anchors.fill: parent
    focus: active && enabled
    Component.onCompleted: setSource(file, initialProperties)
}
