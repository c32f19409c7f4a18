// The list of trials. The address holds its filters, so a link, a bookmark and Back all work.

const FIRST_PAGE = 8;
const [filters, list, more] = ["filters", "list", "more"].map(byId);
const fields = [...filters.querySelectorAll("[name]")];
let matches = [];
let filtered = null;

function drawItem(trial) {
  return make("li",
    make("p", badge(VERDICTS[trial.verdict]), " ", link("a", pageOf(trial), make("b", trial.model), ` on ${where(trial)}`), " ",
      make("span.aside", meaning(trial))),
    saidAndDid(trial));
}

function drawMore(count) {
  const next = matches.slice(list.childElementCount, list.childElementCount + count).map(drawItem);
  list.append(...next);
  more.hidden = list.childElementCount === matches.length;
  const shown = more.hidden ? "" : ` The first ${number(list.childElementCount)} are shown, failures first.`;
  byId("found").textContent = `${number(matches.length)} of ${counted(trials.length, "trial")} ${matches.length === 1 ? "matches" : "match"}.${shown}`;
  return next;
}

const folded = (text) => text.normalize("NFKC").toLowerCase();

// Made on the first search. It leaves out qm's raw rows, and the names of checks, which every trial of a case has.
function searchable(trial) {
  const turns = trial.turns.map((turn) => [turn.asked, turn.attached, turn.calls, turn.reply?.join("")]);
  const { id, model, reason, did, planted, history, state, alarms, remarks, decided } = trial;
  const found = trial.checks?.map((check) => check[4]);
  const parts = [id, model, trial.case, VERDICTS[trial.verdict][2], reason, meaning(trial), did, planted, history, turns, state, found, alarms, remarks, decided];
  return folded(parts.flat(5).filter((part) => typeof part === "string").join("\n"));
}

function filter() {
  const wanted = fields.filter((field) => field.value.trim()).map(({ name, value }) => [name, value]);
  const address = listOf(wanted);
  if (address === filtered) return address;
  const tests = wanted.flatMap(([name, value]) =>
    name === "text"
      ? folded(value).trim().split(/\s+/).map((word) => (trial) => (trial.text ??= searchable(trial)).includes(word))
      : (trial) => trial[name] === value).reverse();
  matches = trials.filter((trial) => tests.every((test) => test(trial)));
  list.replaceChildren();
  drawMore(FIRST_PAGE);
  byId("clear").hidden = !wanted.length;
  return (filtered = address);
}

function offer(select, value) {
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
}

function filterBy(query) {
  const asked = new URLSearchParams(query);
  for (const field of fields) {
    const value = asked.get(field.name) ?? "";
    if (field.options) offer(field, value);
    field.value = value;
  }
  filter();
}

for (const select of fields.filter((field) => field.options)) {
  const values = [...new Set(trials.map((trial) => trial[select.name]))].filter(Boolean).sort();
  for (const value of values) select.add(new Option(select.name === "reason" ? `${value}: ${data.meanings[value]}` : value, value));
}
filters.addEventListener("input", () => history.replaceState(null, "", filter()));
more.addEventListener("click", () => drawMore(50)[0]?.querySelector("a").focus());
filters.hidden = false;
filter();
