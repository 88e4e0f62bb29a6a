import QtQuick
import QtQuick.Layouts
import Baibian.View

// One way to share levels: a description and its button.
RowLayout {
    id: row

    property alias icon: topic.icon
    property alias title: topic.title
    property alias text: topic.text
    property alias buttonText: button.text
    property alias buttonName: button.objectName
    property alias primary: button.primary
    property alias possible: button.enabled

    signal chosen

    Layout.minimumHeight: Theme.control
    spacing: Theme.mediumGap

    HelpTopic {
        id: topic

        Layout.alignment: Qt.AlignTop
    }

    PushButton {
        id: button

        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 3 * Theme.smallControl
        implicitHeight: Theme.mediumControl
        Accessible.description: topic.title
        onClicked: row.chosen()
    }
}
