import QtQuick
import Baibian.View

// Unseen: news for someone who uses a screen reader.
Herald {
    width: 1
    height: 1
    Accessible.role: Accessible.Notification
    Accessible.name: text
}
