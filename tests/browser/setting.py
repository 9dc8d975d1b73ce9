"""set.html in the site's frame, and ways to use it."""

from explainer.publish import frame
from explainer.publish.runtime import solve_page
from explainer.publish.runtime.set_page import set_files
from explainer.rulebook.book import shipped_rules
from tests.browser.solving import Solving


def write_page(folder, pyodide):
    page = solve_page(pyodide=pyodide)
    own = set_files(shipped_rules(), page.runtime)
    for path, content in (*page.files.items(), *own, *frame.assets()):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)


class Setting(Solving):
    def clues(self):
        return self.board.call("board.clues()")

    def text(self, name):
        return self.page.locator(f"#set-{name}").inner_text()

    def place(self, cell, key):
        """With a finger on the keypad, or with the mouse and the keyboard."""
        self.board.tap(cell)
        if self.board.touch:
            self.page.locator(f'#set-keypad [value="{key}"]').tap()
        else:
            self.page.keyboard.press(key)

    def choose_options(self, **chosen):
        self.push("Options")
        for name, label in chosen.items():
            self.page.locator(f"#set-{name}").select_option(label=label)
        self.push("Close")

    def exported(self, format):
        self.push("Export")
        self.page.get_by_label("Format", exact=True).select_option(label=format)
        self.wait()
        saved = self.saved("Save")
        self.push("Close")
        return saved.decode()
