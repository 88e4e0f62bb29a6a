import QtQuick
import QtQuick.Templates as T

// Moves the keyboard focus with the arrow keys, from a button to the nearest control in that
// direction.
QtObject {
    required property Item scope

    function isInScope(item: Item): bool {
        while (item && item !== scope)
            item = item.parent;
        return Boolean(item);
    }

    function boxOf(item: Item): rect {
        return item.mapToItem(scope, Qt.rect(0, 0, item.width, item.height));
    }

    // Returns how far `to` is in the given direction, or Infinity if it is not on that side. A
    // sideways offset counts most.
    function distance(from: rect, to: rect, right: int, down: int): real {
        const gapX = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
        const gapY = Math.max(to.y - from.y - from.height, from.y - to.y - to.height);
        const ahead = right * (to.x - from.x) + down * (to.y - from.y) > 0;
        const along = right !== 0 ? gapX : gapY;
        const aside = right !== 0 ? gapY : gapX;
        return ahead && along > -1 ? along + (aside > -1 ? 1000 + 4 * aside : aside / 100) : Infinity;
    }

    // Moves the focus, and returns false if the key is not an arrow or there is no control that
    // way.
    function move(from: Item, key: int): bool {
        const right = Number(key === Qt.Key_Right) - Number(key === Qt.Key_Left);
        const down = Number(key === Qt.Key_Down) - Number(key === Qt.Key_Up);
        if ((right === 0 && down === 0) || !(from instanceof T.AbstractButton))
            return false;
        const seen = [from];
        let least = Infinity;
        let nearest = from;
        for (let item = from.nextItemInFocusChain(); !seen.includes(item); item = item.nextItemInFocusChain()) {
            seen.push(item);
            const away = isInScope(item) ? distance(boxOf(from), boxOf(item), right, down) : Infinity;
            if (away < least) {
                least = away;
                nearest = item;
            }
        }
        if (nearest !== from)
            nearest.forceActiveFocus(Qt.TabFocusReason);
        return nearest !== from;
    }
}
