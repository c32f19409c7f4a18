// What the grid, the list and a trial's page share. Text reaches the page only as text nodes, and never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const VERDICTS = { fail: ["bad", "✗", "failed"], inconclusive: ["open", "?", "inconclusive"], pass: ["good", "✓", "passed"] };
const WORST_FIRST = { fail: 0, inconclusive: 1, pass: 2 };

function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

const trials = data.trials.concat(data.packed ? await unpack(data.packed) : []);
for (const trial of trials) {
  const { model, case: name, lang, surface, control } = (trial.group = data.groups[trial.group]);
  Object.assign(trial, { model, case: name, lang, surface, control, kind: control ? "control" : "trial" });
}
const places = new Map(data.models.map((model, place) => [model, place]));
const worstFirst = (a, b) => WORST_FIRST[a.verdict] - WORST_FIRST[b.verdict];
const asRun = (a, b) => a.slot - b.slot || (a.attempt ?? 1) - (b.attempt ?? 1);
trials.sort((a, b) =>
  a.control - b.control || worstFirst(a, b) || places.get(a.model) - places.get(b.model) || asRun(a, b));
const trialWithId = new Map(trials.map((trial) => [trial.id, trial]));

// `kind` is a tag with its classes, such as "p.aside". A child that is false or empty is left out.
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

const set = Object.assign;
const link = (kind, href, ...children) => set(make(kind, ...children), { href });
const pageOf = (trial, beside) => `#trial/${encodeURIComponent(trial.id)}${beside ? `/${encodeURIComponent(beside.id)}` : ""}`;
const listOf = (filters) => `#trials?${new URLSearchParams(filters)}`;
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const theirs = (kind, ...children) => set(make(`${kind}.theirs`, ...children), { dir: "auto" });
const badge = ([tone, sign, word]) => make(`span.badge.${tone}`, `${sign} ${word}`);
const facts = (rows) => make("dl.facts", rows.filter(Boolean).map(([name, value]) => make("div", make("dt", name), make("dd", value))));

function grouped(items, key) {
  const groups = new Map();
  for (const item of items) {
    const name = key(item);
    if (groups.has(name)) groups.get(name).push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

function meaning(trial) {
  if (trial.reason) return data.meanings[trial.reason];
  if (trial.control) return "The check caught what this control asks for.";
  return trial.disagrees ? "The model did the work, although its reply says that it did not." : "The model did what the case asks for.";
}

function where(trial) {
  const { lang, surface, row, wording, control, attempt } = trial;
  const parts = [lang, surface === "slack" && "Slack", row && `row ${row}`, wording && `wording ${wording}`, control && "control", attempt && `attempt ${attempt}`];
  return `${trial.case} (${parts.filter(Boolean).join(", ")})`;
}

function reply(turn, kind) {
  if (!turn.reply) return make(`${kind}.aside`, data.imported ? "The Node harness did not keep the reply." : "There was no reply.");
  return set(theirs(kind, turn.reply.map((piece, odd) => (odd % 2 && piece ? make("mark", piece) : piece))), { lang: turn.reply_in ?? "en" });
}

function saidAndDid(trial) {
  const claiming = trial.verdict === "fail" && trial.turns.find((turn) => turn.reply?.length > 1);
  return make("dl.pair",
    make("div", make("dt", "The model said"), reply(claiming || trial.turns.at(-1), "dd")),
    make("div", make("dt", "qmeval found"), theirs("dd", trial.did || "nothing")));
}
