"use strict";
// The file holds no path, since it gets moved and shared. Opened in its results folder, it finds that from its address.

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\"'\"'")}'`);

const home = `/${document.documentElement.dataset.home}`;
const resultsFlag = (() => {
  try {
    const path = decodeURIComponent(location.pathname);
    if (location.protocol !== "file:" || !path.endsWith(home)) return "";
    return ` --results ${quoted(path.slice(0, -home.length) || "/")}`;
  } catch {
    return ""; // The path is not UTF-8.
  }
})();

document.getElementById("away").hidden = Boolean(resultsFlag);
for (const code of document.querySelectorAll("[data-command]")) {
  // Alone, these would take the latest campaign, which need not be this one.
  if (/^qmeval (review|regrade)$/.test(code.textContent)) code.append(` ${quoted(home.split("/").at(-2))}`);
  if (!code.textContent.includes(" --results ")) code.append(resultsFlag);
}
