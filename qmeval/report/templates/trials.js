"use strict";
// The list of trials. The address holds its filters, so a link, a bookmark and Back all work.
// Text reaches the page only as text nodes, and never as markup.

const PAGE = 20;
const SIGNS = {
  pass: ["good", "✓"], fail: ["bad", "✗"], inconclusive: ["open", "?"],
  ok: ["good", "✓"], failed: ["bad", "✗"], "not exercised": ["open", "–"], error: ["open", "?"],
};
const HASHES = ["trace", "stimulus", "probe code", "grader code", "checks"];

const [data, filters, found, list, more, chain] =
  ["data", "filters", "found", "list", "more", "chain"].map((id) => document.getElementById(id));
const trials = JSON.parse(data.textContent);
const fields = [...filters.querySelectorAll("[name]")];
let matches = [];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function badge(state) {
  const [tone, sign] = SIGNS[state];
  return make("span", `badge ${tone}`, `${sign} ${state}`);
}

function facts(rows) {
  return make("dl", "facts", ...rows.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", value)]));
}

function evidence(trial) {
  const checks = trial.checks.map(([name, must, status, expected, observed]) =>
    make("div", "check",
      make("p", "", badge(status), " ", make("b", "", name), " ", make("span", "aside", `must ${must}`)),
      facts([["expected", expected], ["observed", observed]])));
  const hashes = HASHES.map((name, place) => [name, make("code", "", trial.hashes[place] || "none")]);
  const command = ["in full", make("code", "command", `qmeval explain ${trial.id}`)];
  return [...checks, make("h4", "", "Lineage"), facts([command, ...hashes]), chain.content.cloneNode(true)];
}

function draw(trial) {
  const said = Object.assign(make("dd", "", trial.said || data.dataset.noReply), { lang: trial.said_in, dir: "auto" });
  const where = [trial.model, trial.case, trial.lang, trial.surface];
  if (trial.row) where.push(`row ${trial.row}`);
  if (trial.wording) where.push(`wording ${trial.wording}`);
  if (trial.kind === "control") where.push("control");
  if (trial.attempt > 1) where.push(`attempt ${trial.attempt}`);
  const disagrees = trial.disagrees && trial.reason !== "claimed_not_done";
  const why = [trial.reason, disagrees && "the reply disagrees"].filter(Boolean).join(", ");
  const details = make("details", "", make("summary", "", `Checks and lineage of ${trial.id}`), ...evidence(trial));
  details.open = matches.length === 1;
  const article = make("article", "trial",
    make("h3", "", badge(trial.verdict), " ", why, " ", make("span", "aside", where.join(" · "))),
    make("dl", "pair",
      make("div", "", make("dt", "", "said"), said),
      make("div", "", make("dt", "", "did"), make("dd", "", trial.did || "(nothing)"))),
    trial.remarks && make("ul", "notes", ...trial.remarks.map((remark) => make("li", "", remark))),
    details);
  article.tabIndex = -1;
  return article;
}

function drawMore(count) {
  const next = matches.slice(list.childElementCount, list.childElementCount + count).map(draw);
  list.append(...next);
  more.hidden = list.childElementCount === matches.length;
  const [shown, matching, all] = [list.childElementCount, matches.length, trials.length].map((n) => n.toLocaleString("en"));
  found.textContent = `${matching} of ${all} trials match.` + (more.hidden ? "" : ` Showing ${shown}, failures first.`);
  return next;
}

function fits(trial, { name, value }) {
  if (name !== "text") return trial[name] === value;
  const wanted = value.trim().toLowerCase();
  return [trial.id, trial.said, trial.did, ...(trial.remarks ?? [])].some((text) => text.toLowerCase().includes(wanted));
}

function filter() {
  const wanted = fields.filter((field) => field.value).map(({ name, value }) => ({ name, value }));
  matches = trials.filter((trial) => wanted.every((each) => fits(trial, each)));
  list.replaceChildren();
  drawMore(PAGE);
  return wanted;
}

function offer(select, value) {
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
}

function followAddress() {
  if (!/^#trials(\?|$)/.test(location.hash)) return;
  const asked = new URLSearchParams(location.hash.slice("#trials".length));
  for (const field of fields) {
    const value = asked.get(field.name) ?? "";
    // A cell that has no trial must show none, and a select would fall back to "any".
    if (field.options) offer(field, value);
    field.value = value;
  }
  filter();
  const heading = document.querySelector("#trials h2");
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

for (const select of fields.filter((field) => field.options)) {
  for (const value of [...new Set(trials.map((trial) => trial[select.name] ?? ""))].sort()) offer(select, value);
}
filters.hidden = false;
filters.addEventListener("input", () => {
  history.replaceState(null, "", `#trials?${new URLSearchParams(filter().map(({ name, value }) => [name, value]))}`);
});
more.addEventListener("click", () => drawMore(5 * PAGE)[0].focus({ preventScroll: true }));
addEventListener("hashchange", followAddress);
// A link to the address that is already shown raises no hashchange.
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && followAddress());
filter();
followAddress();
