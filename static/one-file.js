// Runs the site from inside mines-and-stones.html, where each of its files is a <script data-path>
// holding base64 of gzip. `fetch`, `import` and `Worker` are made to find them there.
// The build defines TYPES above: each file's media type, by its path.
{
  // This runs on the page and in each worker. `read` gives a promise of a path's bytes.
  const serve = (types, read, urlOfScript) => {
    const find = (url) =>
      Object.keys(types).find((path) => url.endsWith(path) || path.endsWith(url.slice(1)));

    const plainFetch = fetch;
    self.fetch = async (request, options) => {
      const url = String(request);
      if (/^(blob|data):/.test(url)) return plainFetch(url, options);
      const path = find(url);
      if (!path) return new Response(null, { status: 404 });
      return new Response(await read(path), { headers: { "Content-Type": types[path] } });
    };

    // No name resolves against a blob: or data: URL, so a module's imports are rewritten.
    const link = async (path) => {
      let source = new TextDecoder().decode(await read(path));
      for (const [clause, name] of source.matchAll(/\bfrom ?"(\.\/[\w.-]+)"/g)) {
        source = source.replace(clause, `from"${await moduleUrl(name)}"`);
      }
      return urlOfScript(source.replace(/\bimport\(/g, "minesAndStonesImport("), path);
    };
    const linked = {};
    const moduleUrl = (name) => {
      const path = find(name);
      if (!path) throw new TypeError(`${name} is not in this file`);
      return (linked[path] ??= link(path));
    };
    self.minesAndStonesImport = async (name) => import(await moduleUrl(name));
  };

  // The licences come last, so a copy that was cut short lacks them.
  const isWhole = new Promise((resolve, reject) =>
    addEventListener("DOMContentLoaded", () =>
      document.getElementById("licenses") ? resolve() : reject(new Error("The file is cut short")),
    ),
  );
  const unpack = async (path) => {
    await isWhole;
    const characters = atob(document.querySelector(`script[data-path="${path}"]`).text);
    const bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  };
  const blobUrl = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  serve(TYPES, unpack, blobUrl);

  // From disk, Chromium starts no module worker from a blob, and WebKit's workers read no blob.
  // The name keeps the whole script out of each line of a stack trace.
  const dataUrl = (source, name) =>
    `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`;

  // A worker is sent its script, and asks the page for each file.
  const runWorker = async (serve, dataUrl) => {
    const { data, ports } = await new Promise((resolve) =>
      addEventListener("message", resolve, { once: true }),
    );
    const ask = (path) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data ? resolve(data) : reject(new TypeError(path)));
        ports[0].postMessage(path, [port2]);
      });
    serve(data.types, ask, dataUrl);
    self.minesAndStonesStarted = () => ports[0].postMessage(null);
    await import(dataUrl(`minesAndStonesStarted();${data.source}`, "worker.js"));
  };

  self.Worker = class extends Worker {
    #started;

    constructor(url, options) {
      super(dataUrl(`await (${runWorker})(${serve}, ${dataUrl})`, "one-file.js"), options);
      this.#started = new Promise(async (resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = async ({ data: path, ports: [reply] }) =>
          path ? reply.postMessage(await unpack(path).catch(() => null)) : resolve();
        super.postMessage({ types: TYPES, source: await (await fetch(url)).text() }, [port2]);
      });
    }

    // A message that came before the worker's own script would find no listener.
    postMessage(...message) {
      this.#started.then(() => super.postMessage(...message));
    }
  };
}
