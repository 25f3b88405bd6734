"""A small picture of a pattern, as the path of an SVG."""

from katas.life.engine.pattern import Pattern, in_reading_order

SIDE = 100  # of the SVG's view box
_MOST_ACROSS = 40
_FEWEST_ACROSS = 7


def outline(pattern: Pattern) -> str:
    if pattern.bounds is None:
        return ""
    x, y, width, height = pattern.bounds
    block = -(-max(width, height) // _MOST_ACROSS)
    dots = in_reading_order((pattern.cells - (x, y)) // block)
    extent = dots.max(axis=0) + 1
    pitch = SIDE / max(_FEWEST_ACROSS, *extent)
    side = round(pitch * 0.88, 1)
    corners = (dots - extent / 2) * pitch + SIDE / 2
    return "".join(f"M{left:.1f} {top:.1f}h{side}v{side}h-{side}z" for left, top in corners)
