"""JupyterLab, on a learner's copy of the notebooks."""
