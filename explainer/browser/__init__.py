"""What the solving page calls, inside Pyodide. There is no compiled package there."""
