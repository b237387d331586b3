// A frame that is sandboxed without `allow-same-origin` starts no worker from a blob, and reads our
// files only if the host sends CORS headers. The one file needs neither.
if (self.origin === "null" && /^http/.test(location.protocol) && !document.documentElement.hasAttribute("data-one-file")) {
  location.replace("mines-and-stones.html?sandboxed" + location.hash);
}
