import pytest

from ui.platform.user_agent import is_in_app

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
ANDROID = "Mozilla/5.0 (Linux; Android 14{}) AppleWebKit/537.36 Chrome/123.0 Mobile Safari/537.36"


@pytest.mark.parametrize(
    ("user_agent", "is_installed", "expected"),
    [
        (IPHONE + "Version/17.4 Mobile/15E148 Safari/604.1", False, False),
        (IPHONE + "CriOS/123.0 Mobile/15E148 Safari/604.1", False, False),
        (IPHONE + "Mobile/15E148", True, False),
        (IPHONE + "Mobile/15E148", False, True),
        (IPHONE + "Mobile/15E148 Safari Line/14.4.0", False, True),
        (ANDROID.format(""), False, False),
        (ANDROID.format("; wv"), False, True),
        (ANDROID.format("") + " MicroMessenger/8.0.47", False, True),
        (ANDROID.format("") + " MQQBrowser/14.9", False, False),
        ("Mozilla/5.0 (Android 14; Mobile; rv:124.0) Gecko/124.0 Firefox/124.0", False, False),
    ],
)
def test_an_apps_browser_is_told_from_a_real_one(user_agent, is_installed, expected):
    assert is_in_app(user_agent, is_installed) == expected
