import start from "./main.js";

start().catch((error) => {
  console.error(error);
  const words = document.querySelector("#splash .hint");
  if (words) words.textContent = "The casino did not load. Check your connection, and reload the page.";
});
