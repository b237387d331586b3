"""Delays what a browser does in its own time, so that a race which is rarely lost always is."""

# A listener runs late, but the browser's own work is not held up.
LAG = """{
  const later = setTimeout.bind(window), listen = EventTarget.prototype.addEventListener;
  const LAG_MS = 120, send = fetch.bind(window);
  for (const kind of [IDBRequest, IDBTransaction])
    kind.prototype.addEventListener = function (name, listener) {
      listen.call(this, name, (event) => later(listener, LAG_MS, event));
    };
  window.addEventListener = (name, listener, options) => {
    const late = (event) => later(listener, LAG_MS, event);
    listen.call(window, name, name === "hashchange" ? late : listener, options);
  };
  window.fetch = (...values) =>
    send(...values).then((response) => new Promise((done) => later(done, LAG_MS, response)));
}"""
