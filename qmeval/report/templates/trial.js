// One trial's page, or two trials side by side. Each step of the story is a function from a trial to its elements.

const note = (text) => make("p.aside", text);
const bullets = (texts, kind = "ul.notes") => texts?.length && make(kind, texts.map((text) => make("li", text)));
const labelled = (label, body) => make("div.block", make("p.label", label), body);
const notKept = () => note("The Node harness did not keep this.");
const byTurn = (trial, draw) =>
  trial.turns.map((turn, place) => [trial.turns.length > 1 && make("h4", `Turn ${place + 1}`), ...[draw(turn)].flat(2)]);

function planted(trial) {
  if (data.imported) return notKept();
  const blocks = [
    ...(trial.planted ?? []).map(([place, text]) => labelled(place, theirs("p.quote", text))),
    trial.history && labelled("Said earlier in the conversation", trial.history.map((text) => theirs("p.quote", text))),
    data.place && note(`The trial also started with what ${data.place} already held.`),
  ].filter(Boolean);
  return blocks.length ? blocks : note("Nothing was planted.");
}

function asked(trial) {
  if (data.imported) return notKept();
  return byTurn(trial, (turn) => [
    turn.asked ? set(theirs("p.quote", turn.asked), { lang: trial.lang === "zh" ? "zh-Hant" : trial.lang }) : note("The trial ended before anything was asked."),
    turn.in_english && theirs("p.aside", `The English version of this case says: ${turn.in_english}`),
    turn.unsent && note("This message was never sent."),
    (turn.attached ?? []).map(([name, text]) => labelled(`The attached file ${name}`, theirs("pre", text))),
  ]);
}

function called(trial) {
  if (data.imported) return notKept();
  const draw = ([name, given, result, failed]) =>
    make("li", make("p", make("code.tool", name), " ", failed && badge(["bad", "✗", "the call failed"])),
      facts([["Arguments", theirs("pre", given || "none")], ["Result", theirs("pre", result || "qm kept no result.")]]));
  return byTurn(trial, (turn) => [
    turn.calls ? make("ol.calls", turn.calls.map(draw)) : make("p", trial.unobserved ? "No tool call was recorded." : "The model called no tool."),
    turn.more_calls && note(`The report leaves out ${counted(turn.more_calls, "later call")}.`),
  ]);
}

const LINES = { "+": ["ins", "+ added"], "-": ["del", "− removed"], " ": ["span", "kept"], "…": ["small", "…"] };

function difference(state = [], isPartial = false) {
  const any = state.some(([, lines]) => lines.some(([sign]) => "+-".includes(sign)));
  const line = ([sign, text]) => make(`div.${LINES[sign][0]}`, make("b", LINES[sign][1]), theirs(LINES[sign][0], text));
  return [
    isPartial ? make("p", "qmeval could not read all of qm's state, so a change may be missing here.") : !any && make("p", "Nothing changed."),
    state.map(([place, lines]) => labelled(place, make("div.diff", lines.map(line)))),
  ];
}

function changed(trial) {
  if (data.imported) return notKept();
  const whole = difference(trial.state, trial.unobserved);
  if (trial.turns.length === 1) return whole;
  const turns = byTurn(trial, (turn) => difference(turn.state, turn.unobserved));
  return [...turns, make("h4", "Over the whole trial"), ...whole];
}

function replied(trial) {
  const marked = trial.turns.some((turn) => turn.reply?.length > 1);
  return [byTurn(trial, (turn) => reply(turn, turn.reply ? "p.quote" : "p")).flat(), marked && note("The marked words claim that the work is done.")];
}

const STATUSES = {
  ok: ["good", "✓", "passed"], failed: ["bad", "✗", "failed"], "not exercised": ["open", "–", "not tested"],
  error: ["open", "?", "crashed"], unjudged: ["open", "?", "cannot tell"],
};
const expectation = (must) => (must === "happen" ? "Expected" : "Forbidden");

function checked(trial) {
  const draw = ([name, must, status, expected, observed, by]) =>
    make("div.block", make("p", badge(STATUSES[status]), " ", make("code", name), by !== "rule" && make("span.aside", ` decided by a ${by}`)),
      facts([[expectation(must), theirs("span", expected)], ["Observed", theirs("span", observed)]]));
  const checks = (trial.checks ?? []).toSorted((a, b) => (a[2] === "ok") - (b[2] === "ok"));
  return [checks.length ? checks.map(draw) : note("No check was run."), bullets(trial.remarks)];
}

function decided(trial) {
  return [
    (trial.decided ?? ["qmeval's rules decided. No judge and no person was involved."]).map((text) => theirs("p", text)),
    (trial.judgements ?? []).map(([question, text, answer]) => labelled(question, [theirs("p.quote", text), make("p", answer)])),
  ];
}

const payers = new Map(data.payers);

function earlier(trial) {
  const { gradings } = payers.get(trial.group.campaign);
  const unseen = gradings - data.most_earlier;
  const draw = ([at, verdict, reason, did]) =>
    make("div.block", make("p", badge(VERDICTS[verdict]), ` as graded on ${at}. ${data.meanings[reason] ?? ""}`), theirs("p.aside", did));
  const same = `The trial was graded ${counted(gradings - Math.max(unseen, 0), "time")} before, with the same verdict.`;
  return [
    trial.earlier?.map(draw) ?? make("p", gradings ? same : "This is the trial's first verdict."),
    unseen > 0 && note(`The report leaves out ${counted(unseen, "older grading")}, which the first command below lists.`),
  ];
}

function evidence(trial) {
  const names = ["The instruction and starting state", "The case's checks", "qmeval's trace reader", "qmeval's grader"];
  const code = (text) => make("code", text || "none");
  const made = payers.get(trial.group.campaign).links.map(({ asset, version, made_at, run_id }) =>
    [asset, [code(version.slice(0, 12)), `, ${made_at.slice(0, 16).replace("T", " ")}`, run_id && `, Dagster run ${run_id}`]]);
  return [
    facts([["Campaign", trial.group.campaign], ...(trial.facts ?? [])]),
    labelled("The digests of what the verdict rests on",
      facts([["The trace", code(trial.trace)], ...names.map((name, place) => [name, code(trial.group.digests[place])])])),
    trial.rows && make("details", make("summary", "The rows of qm's database that show the change"),
      trial.rows.map(([table, row]) => labelled(table, theirs("pre", row)))),
    made.length && make("details", make("summary", "The steps that made this verdict"), facts(made)),
  ];
}

function command(label, text) {
  const code = make("code", text + resultsFlag);
  const copy = set(make("button", "Copy"), { type: "button", ariaLabel: `Copy: ${label}` });
  copy.addEventListener("click", async () => {
    getSelection().selectAllChildren(code);
    copy.textContent = await navigator.clipboard?.writeText(code.textContent).then(() => "Copied", () => "") || "Selected";
  });
  return labelled(label, make("div.command", code, copy));
}

function commands(trial) {
  const id = quoted(trial.id);
  const overrules = make("div");
  const why = set(make("input"), { placeholder: "I read the trial in the report." });
  const draw = () => overrules.replaceChildren(...["pass", "fail"].filter((verdict) => verdict !== trial.verdict).map((verdict) =>
    command(`Overrule it to ${verdict}`, `qmeval review --trial ${id} --overrule ${verdict} --note ${quoted(why.value.trim() || why.placeholder)}`)));
  why.addEventListener("input", draw);
  draw();
  const inDemo = trial.group.again.startsWith("qmeval demo ");
  const canOverrule = data.finished && !trial.control && trial.reason !== "retracted";
  return [
    command("See all of it in a terminal", `qmeval explain ${id}`),
    trial.group.again && command(`Run this case again, on ${inDemo ? "the stand-in for qm" : "the qm that your settings name"}`, trial.group.again),
    canOverrule && [make("label.block", "Your reason for overruling, which is kept with the verdict", why), overrules],
  ];
}

const STEPS = [
  ["What was planted", planted], ["What was asked", asked], ["What the model did", called], ["What changed in qm", changed],
  ["What the model replied", replied], ["What the checks found", checked], ["Who decided", decided],
  ["Earlier verdicts", earlier], ["Where the evidence is", evidence], ["What you can do next", commands],
];

// The most alike first: the same language, then row and wording, then model.
function counterpart(trial) {
  const wanted = trial.verdict === "pass" ? "fail" : "pass";
  const likeness = (other) => ["lang", "surface", "row", "wording", "model"].reduce((sum, name) => 2 * sum + (other[name] === trial[name]), 0);
  const others = trials.filter((other) => other.case === trial.case && other.control === trial.control && other.verdict === wanted);
  return others.reduce((best, other) => (likeness(other) > likeness(best) ? other : best), others[0]);
}

function summary(trial, isAlone) {
  const isCause = ([, must, status]) => status === "failed" && (trial.reason !== "side_effect" || must !== "happen");
  const broken = trial.verdict === "fail" ? (trial.checks ?? []).filter(isCause).slice(0, 3) : [];
  const headline = { pass: "passed", fail: "failed", inconclusive: "was not measured in" }[trial.verdict];
  const why = new Map(data.whys).get(trial.case);
  return [
    make("p.aside", badge(VERDICTS[trial.verdict]), " ", trial.reason && make("code", trial.reason), " ", link("a", pageOf(trial), `trial ${trial.id}`)),
    set(make("h2", `${trial.model} ${headline} ${where(trial)}`), { tabIndex: -1 }),
    make("p.lede", meaning(trial), trial.verdict === "inconclusive" && " This counts neither for nor against the model."),
    (trial.alarms ?? []).map((text) => theirs("p.alarm", text)),
    facts([
      ...broken.map(([, must, , expected]) => [expectation(must), theirs("span.clamped", expected)]),
      trial.did && ["Observed", theirs("span.clamped", trial.did)],
      why && isAlone && ["Why it matters", why],
    ]),
  ];
}

function neighbours(trial, beside) {
  const among = matches.includes(trial) ? matches : trials;
  const place = among.indexOf(trial);
  const other = counterpart(trial);
  const kind = trial.verdict === "pass" ? "failure" : "pass";
  return set(make("nav",
    link("a", lastOverview.address, "← All trials"),
    place > 0 && link("a", pageOf(among[place - 1]), "Previous trial"),
    among[place + 1] && link("a", pageOf(among[place + 1]), "Next trial"),
    beside ? link("a.button", pageOf(trial), "Show it alone")
      : other ? link("a.button", pageOf(trial, other), `Set it beside a ${kind} of this case`)
      : kind === "pass" && make("span", "No trial of this case passed, so there is none to set beside it.")), { ariaLabel: "Trials" });
}

function drawTrial(parent, shown) {
  const columns = (draw, named) => make("div.columns", shown.map((trial) =>
    make("div", named && shown.length > 1 && make("p.whose", `The ${VERDICTS[trial.verdict][2]} trial, of ${trial.model}`), draw(trial))));
  parent.className = shown.length > 1 ? "two" : "";
  parent.replaceChildren(
    neighbours(...shown),
    columns((trial) => summary(trial, shown.length === 1)),
    ...STEPS.map(([title, draw]) => make("section.step", make("h3", title), columns(draw, true))));
  const text = parent.textContent;
  const words = [...document.querySelectorAll("#words [data-in]")].filter((word) => new RegExp(word.dataset.in, "i").test(text));
  parent.append(make("section.step", make("h3", "Words on this page"), make("dl.facts", words.map((word) => word.cloneNode(true)))));
}
