/** Where Pyodide is, from here. The build puts its version in, so that it outlasts ours in the cache. */
export const PYODIDE = "../../{{python}}/";
