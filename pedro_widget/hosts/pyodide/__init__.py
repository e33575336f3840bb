"""The page with no server: the same screens, on Pyodide in a web worker."""
