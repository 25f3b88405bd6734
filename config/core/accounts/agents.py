"""What to call a browser in a list of devices. Brands only, so it suits every language."""

# A mark in the User-Agent, and its name. Browsers borrow each other's marks, so the first wins.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    " Line/": "LINE",
    "MicroMessenger": "WeChat",
    "Instagram": "Instagram",
    "FBAV": "Facebook",
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def name_of(agent: str) -> str:
    """Such as "iPhone · Safari". Blank if neither is known."""
    names = (
        next((name for mark, name in marks.items() if mark in agent), "")
        for marks in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, names))
