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

{
  // PyScript searches whatever is added to the page for scripts and `mpy-click` attributes, which
  // slows every new board and every move. We have one script, so it can stop once that is found.
  // Its observer is private, but it is the one that is given each new shadow root.
  const stopSearching = () => {
    const { observe } = MutationObserver.prototype;
    MutationObserver.prototype.observe = MutationObserver.prototype.disconnect;
    document.createElement("div").attachShadow({ mode: "open" });
    MutationObserver.prototype.observe = observe;
  };

  const plugin = (wrap) => {
    stopSearching();
    // Before a script, PyScript writes out and imports its own Python package, which takes longer
    // than building our board. The page uses none of it, so the script runs alone.
    wrap.runAsync = async (code) => {
      try {
        await wrap.interpreter.runPythonAsync(code); // no promise, if the script never waits
      } catch (error) {
        wrap.io.stderr(error);
      }
    };
  };
  const register = () => globalThis[Symbol.for("@pyscript/core")].hooks.main.onReady.add(plugin);
  addEventListener("mpy:progress", register, { once: true });
}
