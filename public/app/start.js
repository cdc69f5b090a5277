// This file must parse in the browsers that it turns away, so the program is imported only later.

/** The newest things that the styles cannot do without. */
const NEEDED = [
  "(color: color-mix(in srgb, red, blue))",
  "(container-type: size)",
  "selector(:has(a))",
];

/** The chunks of a page that people arrive at by a link, and one that it can be used without. */
function firstChunks() {
  const [, kind, which, more] = location.pathname.split("/");
  if (kind === "") return [["front"]];
  if (kind === "play") return [["house", `house_${which}`]];
  if (kind === "table" && !more) {
    const game = document.getElementById("game")?.content.replace("omaha", "holdem");
    return [["tables"], game && `tables_${game}`];
  }
  return ["night", "tournament", "club"].includes(kind) ? [[`${kind}s`]] : [];
}

function say(text) {
  const words = document.querySelector("#splash .hint");
  if (words) words.textContent = text;
}

if (!NEEDED.every((feature) => CSS.supports(feature))) {
  say(
    "This browser is too old for the casino. It needs Safari 16.2, Chrome 111 or Firefox 121, or later. " +
      "On an iPhone or iPad, update iOS.",
  );
} else if (!window.WebAssembly) {
  say("The casino needs WebAssembly, which is off in this browser. Safari’s Lockdown Mode can do that.");
} else {
  import("./loader.js")
    .then(({ start }) => start(document.getElementById("program"), firstChunks()))
    .catch((error) => {
      console.error(error);
      say("The casino did not load. Check your connection, and reload the page.");
    });
}
