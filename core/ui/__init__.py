"""The app shell and the widgets that games share."""
