// Checks the types of src/api.ts against the answers of the real program.
import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import Ajv from "ajv";
import { createGenerator } from "ts-json-schema-generator";
import { startServer } from "./editor.js";

const classic = (lines) => `rules: classic\nsize: 4\n${lines}\n`;
const unique = classic("1234\n3412\n21..\n..21");
const bare = "1234\n3412\n21..\n..21\n";
const broken = classic("little-killer: r0c1 -> r1c2 = 3\nrequire: r1c2 == 4");
const instance = (name) => readFile(`../../instances/${name}.txt`, "utf8");

/** Pairs of a type's name and a request whose result must be of that type. */
async function samples() {
  const [samurai, schrodinger, home] = await Promise.all(
    ["samurai", "library/schrodinger", "example-6x6"].map(instance),
  );
  const named = `title: T\nauthor: A\n# off: odd: r1c1\n${broken}`;
  return [
    ["View", { command: "draft", puzzle: named }],
    ["View", { command: "draft", puzzle: samurai }],
    ["View", { command: "draft", puzzle: unique, solved: "1234341221434321" }],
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

test("the page's types hold of real answers, and name no key that answers lack", async () => {
  const asked = await samples();
  const types = new Set(["Envelope", "Step", ...asked.flatMap(([type]) => type ?? [])]);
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

  const server = await startServer();
  const { origin, searchParams } = new URL(server.address);
  const headers = { Authorization: `Bearer ${searchParams.get("token")}`, Origin: origin };
  try {
    for (const [type, request] of asked) {
      const body = JSON.stringify({ ...request, ids: true });
      const response = await fetch(`${origin}/api/answer`, { method: "POST", headers, body });
      const lines = (await response.text()).split("\n").filter((line) => line.trim());
      for (const { step, answer } of lines.map((line) => JSON.parse(line))) {
        if (step) expect(faultsOf("Step", step.result), body).toBe("");
        if (answer) expect(faultsOf("Envelope", answer), body).toBe("");
        if (answer && type)
          expect(faultsOf(type, answer.result), answer.result.error ?? body).toBe("");
      }
    }
  } finally {
    await server.stop();
  }
  // A suggestion is a clue, but none of the draft and no statement.
  const lacking = ["id", "from", "says", "expression"].map((key) => `/Suggestion/${key}`);
  expect([...unseen].filter((path) => !lacking.includes(path))).toEqual([]);
  expect(faultsOf("Count", { count: "1", complete: true })).not.toBe("");
});
