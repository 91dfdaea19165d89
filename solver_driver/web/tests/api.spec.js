// Checks the types of src/api.ts against the answers of the real program.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import Ajv from "ajv";
import { createGenerator } from "ts-json-schema-generator";
import { run, test } from "./editor.js";

const classic = (lines) => `rules: classic\nsize: 4\n${lines}\n`;
const unique = classic("1234\n3412\n21..\n..21");
const bare = "1234\n3412\n21..\n..21\n";
const broken = classic("little-killer: r0c1 -> r1c2 = 3\nrequire: r1c2 == 4");
const instance = (name) => readFile(`../../instances/${name}.txt`, "utf8");

/** Pairs of a type's name and a request whose result must be of that type. */
async function samples(answerTo) {
  const [samurai, schrodinger, home] = await Promise.all(
    ["samurai", "library/schrodinger", "example-6x6"].map(instance),
  );
  const named = `title: T\nauthor: A\n# off: odd: r1c1\n${broken}`;
  const looks = classic(`thermo: r1c1 r1c2
restyle: thermo red width=0.2 label="a" line
hide: thermo
# off: sandwich: r0c1
draw: circle r1c1
fog: r1c1
unknown: x in 1..2
A title`);
  const inFog = classic(
    "cage: r1c1 r2c1 r3c1 = 7\ncage: r1c4 r2c4 = 7\ncage: r2c2 r2c3 = 3\ncage: r3c3 r3c4 = 4\nfog: r1c1..r1c4",
  );
  const thermo = "rules: classic\nthermo: r1c1-r1c4\n....\n3...\n21..\n..2.\n";
  const picture = run(["convert", "-", "--to", "scl", "--picture-only", "--with-solution"], thermo);
  const [whispers, frame] = [
    ...(await readFile("../../docs/steps.md", "utf8")).matchAll(/'END'\n(.*?)END/gs),
  ].map(([, text]) => text);
  const sums = classic("cage: r1c1 r1c2 = 3\ncage: r1c3 r1c4 = 6");
  const ids = JSON.parse(await answerTo({ command: "draft", puzzle: sums })).answer.result.clues;
  return [
    ["View", { command: "draft", puzzle: looks, change: { turn: "clockwise" } }],
    ["Guesses", { command: "draft", puzzle: picture.stdout, guess_rules: true }],
    ["Mends", { command: "mends", puzzle: sums, suspects: ids.map(({ id }) => id) }],
    ["Candidates", { command: "candidates", puzzle: unique, counts: 5, carryover: {} }],
    ["Candidates", { command: "simple", puzzle: classic(""), state: "r1c1=1" }],
    ["Hint", { command: "hint", puzzle: inFog }],
    ["Fog", { command: "fog", puzzle: inFog }],
    ["Play", { command: "play", puzzle: inFog, placed: ["r4c1"] }],
    ["Walk", { command: "steps", puzzle: inFog }],
    ["Walk", { command: "steps", puzzle: unique, goal: "r3c3=4" }],
    ["Walk", { command: "steps", puzzle: frame, goal: "r5c1=4" }],
    ["Walk", { command: "steps", puzzle: whispers }],
    ["Walk", { command: "steps", puzzle: await instance("library/loop") }],
    ["View", { command: "draft", puzzle: named }],
    ["View", { command: "draft", puzzle: samurai }],
    ["Catalog", { command: "tools", puzzle: unique }],
    ...[
      samurai,
      schrodinger,
      home,
      bare,
      classic("unknown: x in 1..2\n1234\n3412\n2143\n4321"),
    ].flatMap((puzzle) => [
      ["Verdict", { command: "solve", puzzle }],
      ["Candidates", { command: "candidates", puzzle }],
    ]),
    ["Count", { command: "count", puzzle: classic("") }],
    ["Count", { command: "count", puzzle: "rules: classic\nsize: 9", estimate: true }],
    ["Conflict", { command: "why", puzzle: broken }],
    ["Conflict", { command: "why", puzzle: classic("require: r1c1 == r1c2\nsays: Never.") }],
    ["Fix", { command: "why", puzzle: broken, fix: true }],
    ["Requirements", { command: "requirements", puzzle: broken }],
    ["Suggestions", { command: "suggest", puzzle: classic("") }],
    ["Suggestions", { command: "suggest", puzzle: bare }],
    [
      "Suggestions",
      { command: "suggest", puzzle: `rules: non-consecutive\n${unique}`, kinds: "odd" },
    ],
    [
      "Suggestions",
      {
        command: "suggest",
        puzzle: classic("kind: k(cells, n) = sum(cells) == n\nk: r1c1 r1c2 = ?"),
      },
    ],
    ["Redundancy", { command: "redundant", puzzle: unique }],
    ["Walk", { command: "steps", puzzle: home }],
    [
      "Walk",
      { command: "steps", puzzle: "rules: classic\n" + ".".repeat(80) + "1", time_limit: 1 },
    ],
    ["Walk", { command: "steps", puzzle: await instance("nobody-home-9x9") }],
    [
      "Candidates",
      { command: "candidates", puzzle: "rules: classic\nsize: 25", time_limit: 0.001 },
    ],
    [undefined, { command: "solve", puzzle: classic("odd: r9c9") }],
    [undefined, { command: "render", puzzle: unique }],
    [undefined, { command: "prove", puzzle: unique }],
  ];
}

/** Marks each property of the schema, so that validation records those that an answer has. */
function markProperties(schema, path, declared) {
  for (const [key, part] of Object.entries(schema ?? {})) {
    if (typeof part === "object") markProperties(part, `${path}/${key}`, declared);
  }
  for (const [name, property] of Object.entries(schema?.properties ?? {})) {
    property.seenAs = `${path}/${name}`;
    declared.add(property.seenAs);
  }
}

test("the page's types hold of real answers, and name no key that answers lack", async ({
  host,
}) => {
  const { origin, searchParams } = new URL(host.address);
  const headers = { Authorization: `Bearer ${searchParams.get("token")}`, Origin: origin };
  const answerTo = async (request) => {
    const body = JSON.stringify({ ...request, ids: true, pictures: true });
    return (await fetch(`${origin}/api/answer`, { method: "POST", headers, body })).text();
  };
  const asked = await samples(answerTo);
  const types = new Set(["Envelope", "ShownStep", ...asked.flatMap(([type]) => type ?? [])]);
  const generator = createGenerator({ path: "src/api.ts", additionalProperties: true });
  const definitions = Object.assign(
    ...[...types].map((type) => generator.createSchema(type).definitions),
  );
  const unseen = new Set();
  markProperties(definitions, "", unseen);
  const ajv = new Ajv({ allowUnionTypes: true });
  ajv.addKeyword({ keyword: "seenAs", validate: (path) => (unseen.delete(path), true) });
  ajv.addSchema({ definitions }, "api");
  const faultsOf = (type, value) =>
    ajv.validate(`api#/definitions/${type}`, value) ? "" : ajv.errorsText();

  for (const [type, request] of asked) {
    const body = JSON.stringify(request);
    const lines = (await answerTo(request)).split("\n").filter((line) => line.trim());
    for (const { step, answer } of lines.map((line) => JSON.parse(line))) {
      if (step)
        expect(faultsOf("ShownStep", step.result) + faultsOf("Step", step.result), body).toBe("");
      if (answer) expect(faultsOf("Envelope", answer), body).toBe("");
      if (answer && type)
        expect(faultsOf(type, answer.result), answer.result.error ?? body).toBe("");
    }
  }
  // A suggestion is a clue, but none of the draft and no statement.
  const lacking = ["id", "from", "says", "expression"].map((key) => `/Suggestion/${key}`);
  // Only steps that run out of time have a least rating.
  lacking.push(
    "/Walk/at_least",
    "/Walk/properties/at_least/rating",
    "/Walk/properties/at_least/level",
  );
  expect([...unseen].filter((path) => !lacking.includes(path))).toEqual([]);
  expect(faultsOf("Count", { count: "1", complete: true })).not.toBe("");
});
