"""One page of items. Redrawing it keeps the focus, and a name that is being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.library.item_view import ItemView
from ui.platform.dom import document, el, focus, listen

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.library.actions import Actions
    from ui.library.item import Item
    from ui.platform.dom import Element, Event


class ItemList:
    """``on_action`` gets the data-action of a button, or "open" for a click elsewhere."""

    def __init__(
        self,
        actions: Actions,
        on_action: Callable[[str, Item], object],
        on_rename: Callable[[Item, str], object],
    ) -> None:
        self.element = el("ul", {"class": "card library-list", "tabindex": -1})
        self._actions = actions
        self._on_action = on_action
        self._on_rename = on_rename
        self._views: dict[str, ItemView] = {}
        self._renaming: ItemView | None = None
        self._is_drawing = self._click_ends_renaming = False
        listen(self.element, "pointerdown", self._pointer_down)
        listen(self.element, "click", self._click)
        listen(self.element, "keydown", self._key_down)
        listen(self.element, "focusout", self._focus_left)

    def show(self, items: list[Item]) -> None:
        active = document.activeElement
        focused = self._view_at(active) if self.element.contains(active) else None
        place = self._place(focused)
        if self._renaming and self._renaming.item.key not in [item.key for item in items]:
            items = items[:place] + [self._renaming.item] + items[place:]
        self._is_drawing = True
        try:
            self._draw(items)
        finally:
            self._is_drawing = False
        if focused and items and not active.isSameNode(document.activeElement):
            view = self._views.get(focused.item.key)
            view = view or self._views[items[min(place, len(items) - 1)].key]
            action = active.getAttribute("data-action")
            focus(active if active.isConnected else _control(view, action))

    def focus_item(self, key: str) -> None:
        if key in self._views:
            _control(self._views[key], None).focus()

    def stop_renaming(self, is_accepted: bool = True) -> None:
        view, self._renaming = self._renaming, None
        if view is not None:
            name = view.stop_renaming()
            if is_accepted and name != view.item.name:
                self._on_rename(view.item, name)

    def _draw(self, items: list[Item]) -> None:
        old, self._views = self._views, {}
        can_export = self._actions.files is not None
        for item in items:
            view = old.pop(item.key, None) or ItemView(item, self._actions.route(item), can_export)
            self._views[item.key] = view
            view.show(item)
        for view in old.values():
            view.element.remove()
        for place, item in enumerate(items):
            element, there = self._views[item.key].element, self.element.children.item(place)
            if not element.isSameNode(there):
                self.element.insertBefore(element, there)

    def _view_at(self, target: Element) -> ItemView | None:
        line = target.closest("[data-key]")
        return None if line is None else self._views.get(line.getAttribute("data-key"))

    def _place(self, view: ItemView | None) -> int:
        lines = self.element.children
        places = range(lines.length)
        return sum([at for at in places if view and view.element.isSameNode(lines.item(at))])

    def _pointer_down(self, _event: Event) -> None:
        self._click_ends_renaming = self._renaming is not None

    def _click(self, event: Event) -> None:
        target, view = event.target, self._view_at(event.target)
        ends_renaming, self._click_ends_renaming = self._click_ends_renaming, False
        if view is None or target.matches("input"):
            return
        control = target.closest("[data-action]")
        action = "open" if control is None else control.getAttribute("data-action")
        if event.detail > 1 and action != "star":
            return  # the second click of a double one would land on what the first has put there
        if action == "rename":
            self.stop_renaming()
            self._renaming = view
            view.start_renaming()
        elif action != "open":
            self._on_action(action, view.item)
        elif not (event.ctrlKey or event.metaKey or event.shiftKey) or not target.closest("a"):
            event.preventDefault()
            if not (ends_renaming or view.item.is_evicted or view.item.undo):
                self._on_action(action, view.item)

    def _key_down(self, event: Event) -> None:
        view = self._renaming
        if view and event.key in ("Enter", "Escape") and not event.isComposing:
            event.preventDefault()
            is_accepted = event.key == "Enter"
            self._is_drawing = True
            focus(_control(view, "rename"))
            self._is_drawing = False
            self.stop_renaming(is_accepted)

    def _focus_left(self, event: Event) -> None:
        # A look at another window leaves the field as the document's active element.
        is_left = event.target.matches("input") and not event.target.isSameNode(
            document.activeElement
        )
        if is_left and not self._is_drawing:
            self.stop_renaming()


def _control(view: ItemView, action: str | None) -> Element:
    """The line's button for this action or, if it has none, its first control."""
    same = view.element.querySelector(f"[data-action={action}]:enabled") if action else None
    return same or view.element.querySelector("a, button:enabled")
