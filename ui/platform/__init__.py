"""The browser, wrapped: elements, addresses, files, time, sound and language."""
