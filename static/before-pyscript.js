// As it loads, PyScript opens a database for a feature that we do not use. That throws where site
// data is blocked, and elsewhere leaves a stranger in the origin's storage. So it gets no reply.
if (globalThis.IDBFactory) {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    return name === "IDBMap/@pyscript.fs" ? {} : open.call(this, name, ...rest);
  };
}
