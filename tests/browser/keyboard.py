"""Ways to enter text, as a hand would. Playwright's `fill` presses no key, so it is not used."""


def retype(field, text):
    field.click()
    field.press("ControlOrMeta+a")
    field.press_sequentially(text)


def paste_over(field, text):
    field.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    field.click()
    field.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    field.press("ControlOrMeta+a")
    field.press("ControlOrMeta+v")
