def enlarge_text(page, pixels=32):
    """Set the browser's own font size, as its settings do. The default is 16."""
    sizes = {"standard": pixels, "fixed": pixels}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def enlarge_text_alone(page, times):
    """As a phone's text setting does: letters grow, and no `rem` or query knows of it."""
    page.evaluate(
        """times => [...document.querySelectorAll("body *")]
            .map(each => [each, parseFloat(getComputedStyle(each).fontSize)])
            .forEach(([each, size]) => { each.style.fontSize = `${size * times}px`; })""",
        times,
    )
