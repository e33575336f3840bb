"""Starting kernels, for Voilà, for JupyterLab and for the lessons' pictures."""
