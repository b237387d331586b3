// Says why the game did not start, which Python cannot do when Python is what failed.
{
  const PATIENCE_MS = 20000;
  const TEXTS = {
    en: {
      file: "This page cannot run when opened as a file. In the project’s folder, run “python3 -m tools play”, or put the built site on any web server.",
      unbuilt: "This is the page’s source, which has to be built first. In the project’s folder, run “python3 -m tools play”.",
      browser: "This browser cannot run WebAssembly, which the game needs. Update it, or leave its lockdown mode, and reload.",
      failed: "The game could not be loaded. Check your connection, then reload the page.",
      slow: "Loading is taking longer than usual. Keep waiting, or check your connection and reload the page.",
      reload: "Reload",
    },
    zh: {
      file: "本页面不能直接作为文件打开。请在项目目录中运行“python3 -m tools play”，或把构建好的网站放到任意 Web 服务器上。",
      unbuilt: "这是页面的源文件，需要先构建。请在项目目录中运行“python3 -m tools play”。",
      browser: "游戏需要 WebAssembly，但此浏览器无法运行。请升级浏览器或关闭锁定模式，然后重新加载。",
      failed: "游戏加载失败。请检查网络连接，然后重新加载页面。",
      slow: "加载时间比平时长。可以继续等待，或检查网络连接后重新加载页面。",
      reload: "重新加载",
    },
  };
  const root = document.documentElement;
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  const chinese = /^zh/i.test(preferred);
  const texts = chinese ? TEXTS.zh : TEXTS.en;

  const explain = (reason) => {
    if ("ready" in root.dataset) return;
    const splash = document.getElementById("splash") ?? document.createElement("main");
    if (splash.dataset.problem && splash.dataset.problem !== "slow") return;
    if (!splash.isConnected) document.getElementById("app").replaceChildren(splash);
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.textContent = texts[reason];
    Object.assign(splash, { id: "splash", lang: chinese ? "zh-Hans" : "en" });
    splash.dataset.problem = reason;
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    splash.replaceChildren(heading, message);
    if (reason === "file" || reason === "unbuilt") return;
    const reload = document.createElement("button");
    reload.textContent = texts.reload;
    reload.addEventListener("click", () => location.reload());
    splash.append(reload);
  };

  if (location.protocol === "file:") explain("file");
  else if (!root.dataset.app) explain("unbuilt");
  else if (!globalThis.WebAssembly) explain("browser");
  else {
    // Once Python has replaced the splash, only Python knows whether an error is fatal.
    const whileLoading = (reason) => document.getElementById("splash") && explain(reason);
    const isFatal = ({ target }) => target === window || target.tagName === "SCRIPT";
    addEventListener("error", (event) => isFatal(event) && whileLoading("failed"), true);
    // Where reading `indexedDB` throws, PyScript leaves this rejection behind and starts all the same.
    const isBlockedStorage = ({ reason }) => reason?.name === "SecurityError";
    addEventListener("unhandledrejection", (event) => isBlockedStorage(event) || whileLoading("failed"));
    addEventListener("mines-and-stones:failed", () => explain("failed"));
    setTimeout(whileLoading, PATIENCE_MS, "slow");
  }
}
