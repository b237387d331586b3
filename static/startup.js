// Says why the game did not start, which Python cannot do when Python is what failed.
// This is ES5, so that a browser that is too old for the rest can still say so.
(function () {
  var PATIENCE_MS = 20000;
  var TEXTS = {
    en: {
      file: "This page cannot run when opened as a file. Open mines-and-stones.html instead, which a build writes beside it, or run “python3 -m tools play” in the project’s folder.",
      unbuilt: "This is the page’s source, which has to be built first. In the project’s folder, run “python3 -m tools play”.",
      old: "This browser is too old for the game. It needs Chrome or Edge 98, Firefox 114, or Safari or iOS {safari}, or newer. Update it, or open the page in another browser.",
      browser: "This browser cannot run WebAssembly, which the game needs. Update it, or leave its lockdown mode, and reload.",
      failed: "The game could not be loaded. Check your connection, then reload the page.",
      damaged: "The game could not start from this file, which may be cut short or damaged. Copy or download it again, and open it in a web browser.",
      slow: "Loading is taking longer than usual. Keep waiting, or check your connection and reload the page.",
      reload: "Reload"
    },
    zh: {
      file: "本页面不能直接作为文件打开。请改为打开构建时生成在旁边的 mines-and-stones.html，或在项目目录中运行“python3 -m tools play”。",
      unbuilt: "这是页面的源文件，需要先构建。请在项目目录中运行“python3 -m tools play”。",
      old: "此浏览器版本太旧，无法运行游戏。最低需要 Chrome 或 Edge 98、Firefox 114、Safari 或 iOS {safari}。请升级，或换一个浏览器打开。",
      browser: "游戏需要 WebAssembly，但此浏览器无法运行。请升级浏览器或关闭锁定模式，然后重新加载。",
      failed: "游戏加载失败。请检查网络连接，然后重新加载页面。",
      damaged: "无法从这个文件启动游戏，文件可能不完整或已损坏。请重新复制或下载，并用网页浏览器打开。",
      slow: "加载时间比平时长。可以继续等待，或检查网络连接后重新加载页面。",
      reload: "重新加载"
    }
  };
  var root = document.documentElement;
  var isOneFile = root.hasAttribute("data-one-file");
  var languages = String(navigator.languages || navigator.language);
  var chinese = /zh/i.test(languages.match(/(^|,)(en|zh)\b/i));
  var texts = chinese ? TEXTS.zh : TEXTS.en;

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function explain(reason) {
    if (root.hasAttribute("data-ready")) return;
    var splash = document.getElementById("splash");
    var earlier = splash && splash.getAttribute("data-problem");
    if (earlier && earlier !== "slow") return;
    var app = document.getElementById("app");
    app.textContent = "";
    splash = add(app, "main", "");
    splash.id = "splash";
    splash.lang = chinese ? "zh-Hans" : "en";
    splash.setAttribute("data-problem", reason);
    add(splash, "h1", document.title);
    var text = texts[reason === "failed" && isOneFile ? "damaged" : reason];
    add(splash, "p", text.replace("{safari}", isOneFile ? "16.4" : "15.4")).setAttribute("role", "alert");
    if (/file|unbuilt|old/.test(reason)) return;
    add(splash, "button", texts.reload).onclick = function () { location.reload(); };
  }

  // Once Python has replaced the splash, only Python knows whether an error is fatal.
  function whileLoading(reason) {
    if (document.getElementById("splash")) explain(reason);
  }

  function hasModuleWorkers() {
    var isAsked = false;
    try {
      // A browser that has them asks for the type. Throwing then saves starting a worker.
      new Worker("data:,", { get type() { isAsked = true; throw new Error(); } });
    } catch (error) {}
    return isAsked;
  }

  // The last features to arrive, of those that we and the runtimes use: see docs/publishing.md.
  function isRecent() {
    var needed = ["structuredClone", "HTMLDialogElement", "TextDecoderStream"];
    if (isOneFile) needed.push("DecompressionStream");
    var hasAll = needed.every(function (name) { return window[name]; });
    return hasAll && [].at && Object.hasOwn && hasModuleWorkers();
  }

  // PyScript might get far enough to replace the message with a game that half works.
  function withholdPython() {
    var script = document.querySelector("script[type=mpy]");
    if (script) script.textContent = "";
  }

  // A script that cannot be parsed has syntax that is newer than the browser.
  function failed(error) {
    whileLoading(error instanceof SyntaxError ? "old" : "failed");
  }

  if (location.protocol === "file:" && !isOneFile) explain("file");
  else if (!root.hasAttribute("data-app")) explain("unbuilt");
  else if (!isRecent()) {
    explain("old");
    document.addEventListener("readystatechange", withholdPython);
  } else if (!window.WebAssembly) explain("browser");
  else {
    addEventListener("error", function (event) {
      if (event.target === window || event.target.tagName === "SCRIPT") failed(event.error);
    }, true);
    addEventListener("unhandledrejection", function (event) { failed(event.reason); });
    addEventListener("mines-and-stones:failed", function () { explain("failed"); });
    if (!isOneFile) setTimeout(whileLoading, PATIENCE_MS, "slow");
  }
})();
