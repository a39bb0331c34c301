// Re-exports one function, since a dynamic `import()` of the package would bundle all of it.
export { unzlibSync } from "fflate/browser";
