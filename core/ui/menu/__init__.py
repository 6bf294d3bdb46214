"""The screens of the user's own Parlour: the menu, set-up, history, settings and the guided round."""
