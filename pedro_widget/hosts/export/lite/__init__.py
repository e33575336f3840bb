"""The notebooks in JupyterLite, as a folder of an export. Its kernel is the export's own Python."""
