from tests.browser.storage.conftest import open_tab

__all__ = ["open_tab"]
