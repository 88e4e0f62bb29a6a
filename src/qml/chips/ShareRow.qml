import QtQuick
import Baibian.View

// One way to share: what it gives, and its button.
Item {
    id: row

    property alias icon: topic.icon
    property alias title: topic.title
    property alias text: topic.text
    property alias buttonText: button.text
    property alias buttonName: button.objectName
    property alias primary: button.primary
    property alias possible: button.enabled

    signal chosen

    width: parent.width
    height: Math.max(44, topic.height)

    HelpTopic {
        id: topic

        width: button.x - 12
    }
    PushButton {
        id: button

        x: row.width - width
        width: 108
        implicitHeight: 40
        Accessible.description: topic.title
        onClicked: row.chosen()
    }
}
