"""The yardstick: a Textual app with a header, an input and a footer."""

from textual.app import App
from textual.widgets import Footer, Header, Input


class Bare(App):
    def compose(self):
        yield from (Header(), Input(placeholder="Type here"), Footer())


if __name__ == "__main__":
    Bare().run()
