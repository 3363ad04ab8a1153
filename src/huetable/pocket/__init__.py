"""Tables with no server: what a page's worker runs, under Pyodide. See also `web/src/site/pocket`."""
