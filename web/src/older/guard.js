// Runs before the page's own code, in any browser at all, so it is ES5 and needs no other file.
// It turns away a browser that is too old, equips an older one, and says so when the page fails.
// deno-fmt-ignore-file
// deno-lint-ignore-file no-inner-declarations no-var no-window no-window-prefix

/** The build adds the call, with the addresses of `polyfills.ts` and `styles.ts`. */
// deno-lint-ignore no-unused-vars
function guard(polyfills, styles) {
  var MESSAGES = {
    "en": {
      old: "This browser is too old for these games. Update it, or open the link in another browser.",
      failed: "Something went wrong on this page.",
      reload: "Reload",
      home: "Start page",
      close: "Close",
    },
    "zh-Hans": {
      old: "这个浏览器太旧，玩不了这些游戏。请更新，或用别的浏览器打开链接。",
      failed: "这个页面出错了。",
      reload: "重新加载",
      home: "首页",
      close: "关闭",
    },
    "zh-Hant": {
      old: "這個瀏覽器太舊，無法玩這些遊戲。請更新，或改用其他瀏覽器開啟連結。",
      failed: "這個頁面發生錯誤。",
      reload: "重新載入",
      home: "首頁",
      close: "關閉",
    },
    "fa": {
      old: "این مرورگر برای این بازی‌ها خیلی قدیمی است. آن را به‌روز کنید یا پیوند را در مرورگر دیگری باز کنید.",
      failed: "در این صفحه خطایی رخ داد.",
      reload: "بارگذاری دوباره",
      home: "صفحهٔ اصلی",
      close: "بستن",
    },
  };
  var MINIMUM = "iOS 15+ · Safari 15+ · Chrome 90+ · Firefox 89+";
  var PATIENCE_MS = 2000;
  var root = document.documentElement;

  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    if (text) element.appendChild(document.createTextNode(text));
    return element;
  }

  function say(parent, language, message) {
    var line = add(parent, "p", "margin:0 0 12px", MESSAGES[language][message]);
    line.lang = language;
    line.dir = language === "fa" ? "rtl" : "ltr";
    return line;
  }

  /** Beside the body, which is the page's to draw, unless a dialog would cover it there. */
  function notice(place) {
    var box = add(
      document.querySelector("dialog[open]") || root,
      "div",
      "position:fixed;z-index:2147483647;top:0;left:0;right:0;max-height:100%;overflow:auto;padding:16px;" +
        "background:#fff;color:#000;font:18px/1.5 sans-serif;text-align:center;" + place
    );
    box.id = "trouble";
    box.setAttribute("role", "alert");
    return box;
  }

  function isBlank() {
    return !document.querySelector("main");
  }

  function showFailure() {
    if (document.getElementById("trouble")) return;
    var box = notice("border-bottom:2px solid");
    var actions = {
      reload: function () {
        location.reload();
      },
      home: function () {
        location.assign("./");
      },
      close: function () {
        box.remove();
      },
    };
    // A page that never started has not chosen its language, and has nothing behind the notice.
    if (isBlank()) delete actions.close;
    (isBlank() ? Object.keys(MESSAGES) : [MESSAGES[root.lang] ? root.lang : "en"]).forEach(function (language) {
      var line = say(box, language, "failed");
      add(line, "br", "");
      Object.keys(actions).forEach(function (action) {
        var look = "min-width:44px;min-height:44px;margin:4px;padding:0 12px;border:1px solid;border-radius:8px;" +
          "background:none;color:inherit;font:inherit";
        add(line, "button", look, MESSAGES[language][action]).onclick = actions[action];
      });
    });
  }

  /** Chat apps and extensions run scripts of their own in a page, whose errors matter only if it stays blank. */
  function heardError(source) {
    if (String(source).indexOf(folder) >= 0) return showFailure();
    setTimeout(function () {
      if (isBlank()) showFailure();
    }, PATIENCE_MS);
  }

  function supports(condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  }

  // The first came with Safari 15 and Firefox 89, and the second with Chrome 90.
  if (!supports("(aspect-ratio: 1)") || !window.AbstractRange) {
    var cover = notice("bottom:0");
    for (var code in MESSAGES) say(cover, code, "old");
    add(cover, "p", "direction:ltr", MINIMUM);
    return;
  }

  var folder = new URL(".", document.currentScript.src).href;
  window.addEventListener("error", function (event) {
    // Of the files that fail to load, only the page's first script is beyond the page's own care.
    if (event.target === window || event.target.type === "module") heardError(event.filename || event.target.src);
  }, true);
  window.addEventListener("unhandledrejection", function (event) {
    heardError(event.reason && event.reason.stack);
  });

  // Written into the document, they run ahead of the page's code and cost a newer browser nothing.
  // Each test is for the last to arrive of the things that its script supplies.
  if (!Map.groupBy) document.write('<script type="module" src="' + folder + polyfills + '"></script>');
  if (!supports("(color: color-mix(in srgb, red, red)) and (width: 1cqi)") || !window.CSSPropertyRule) {
    document.write('<script src="' + folder + styles + '"></script>');
  }
}
