// As it loads, PyScript opens a database for a feature that we do not use. That throws where site
// data is blocked, and elsewhere leaves a stranger in the origin's storage. So it gets no reply.
{
  const notForPyScript = (open) =>
    function (name, ...rest) {
      return name === "IDBMap/@pyscript.fs" ? {} : open.call(this, name, ...rest);
    };
  try {
    IDBFactory.prototype.open = notForPyScript(indexedDB.open);
  } catch (refusal) {
    // Some browsers throw as soon as `indexedDB` is read. That is put off until `open`.
    const open = notForPyScript(() => { throw refusal; });
    Reflect.defineProperty(window, "indexedDB", { value: { open } });
  }
}

// Before a script, PyScript writes out and imports its own Python package, which takes longer than
// building our board. The page uses none of it, so this plugin runs the script alone.
addEventListener(
  "mpy:progress",
  () =>
    globalThis[Symbol.for("@pyscript/core")].hooks.main.onReady.add((wrap) => {
      wrap.runAsync = (code) => wrap.interpreter.runPythonAsync(code).catch(wrap.io.stderr);
    }),
  { once: true },
);
