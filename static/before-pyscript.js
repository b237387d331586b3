// Two things that PyScript takes for granted as it loads, before any Python can step in.
{
  // It opens a database for a feature that we do not use, which throws where site data is
  // blocked and elsewhere leaves a stranger among the origin's storage. That request gets no reply.
  const open = globalThis.IDBFactory?.prototype.open;
  if (open) {
    IDBFactory.prototype.open = function (name, ...rest) {
      return name === "IDBMap/@pyscript.fs" ? {} : open.call(this, name, ...rest);
    };
  }
  // Plain HTTP, as on a home network, has no randomUUID.
  crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
}
