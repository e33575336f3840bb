"""The widgets: an ipycanvas board and ipywidgets cards, set into one anywidget."""
