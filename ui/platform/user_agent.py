"""Recognises the browser inside an app, which no feature gives away."""

# "; wv)" is any Android app, and an iPhone app lacks "Safari/".
_APPS = ("MicroMessenger", " QQ/", "Weibo", "DingTalk", "FBAN", "Instagram", " Line/", "; wv)")


def is_in_app(user_agent: str, is_installed: bool) -> bool:
    """``is_installed`` means that the game itself is the app, on an iPhone's Home Screen."""
    is_ios_app = " Mobile/" in user_agent and "Safari/" not in user_agent and not is_installed
    return is_ios_app or any(name in user_agent for name in _APPS)
