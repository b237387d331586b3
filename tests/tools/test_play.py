"""How `play` compiles the search. tests/browser/test_live_reload.py has the rest."""

import pytest

from tools import play


@pytest.mark.parametrize(("hash_afterwards", "is_kept"), [("same", True), ("edited", False)])
def test_a_search_edited_while_it_compiles_is_not_cached(
    hash_afterwards, is_kept, monkeypatch, tmp_path
):
    target = tmp_path / "search.wasm"
    target.touch()
    monkeypatch.setattr(play.os, "nice", lambda _: None, raising=False)
    monkeypatch.setattr(play.accelerator, "source_hash", iter(["same", hash_afterwards]).__next__)
    monkeypatch.setattr(play.accelerator, "compile_search", lambda: target)
    play._compile_search()
    assert target.exists() == is_kept
