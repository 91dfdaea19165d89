// The tools: those that the solver lists for its kinds of clue, and the page's own.
import type { Entry, Tool } from "../api";
import { attempt } from "../drafts";
import { state, update } from "../state";

function own(
  name: string,
  label: string,
  gesture: string,
  icon: string,
  rest: Partial<Tool>,
): Tool {
  return {
    name,
    label,
    gesture,
    kind: name,
    aliases: "",
    family: "Drawings",
    says: "Players see it, but it is no clue.",
    how: "Drag over the cells.",
    picks: 0,
    lead: 0,
    open_ends: "neither",
    may_retrace: false,
    value: "none",
    takes_digits: false,
    example: "",
    is_digit: false,
    is_for_these_rules: false,
    can_be_offered: false,
    picture: {
      elements: `<g fill="none" stroke="#333" stroke-width="4" stroke-linejoin="round">${icon}</g>`,
      cells: [0, 0, 1, 1],
    },
    ...rest,
  };
}

const path = (d: string, more = "") => `<path d="${d}" ${more}/>`;
const [square, filled] = ["M12 12h36v36H12z", 'fill="#b9c2ca"'];
const along = { how: "Drag along it.", aliases: "cosmetic" };
const stamped = {
  how: "Click a cell, an edge or a corner. Then type to write on it.",
  aliases: "cosmetic",
  value: "optional",
} as const;
const [grid, fog] = [{ family: "The grid" }, { family: "Fog" }];

export const selectTool = own(
  "select",
  "select",
  "select",
  path("M20 8v38l9-9 7 15 6-3-7-14h13z"),
  {
    aliases: "given digit move",
    family: "",
    says: "",
    how: "Drag over cells to select them, and type a digit. Double-click a clue to change it.",
  },
);

const ownTools = [
  own("draw line", "plain line", "path", path("M10 46l14-28 26 18"), along),
  own("draw arrow", "plain arrow", "path", path("M10 30h38l-12-12m12 12L36 42"), along),
  own("draw polygon", "polygon", "path", path("M10 48l20-36 20 36z"), along),
  own("draw circle", "plain circle", "stamp", '<circle cx="30" cy="30" r="19"/>', stamped),
  own("draw rectangle", "plain square", "stamp", path(square), stamped),
  own("draw text", "text", "stamp", path("M14 14h32M30 14v34"), stamped),
  own("draw shade", "shade", "cover", path(square, `${filled} stroke="none"`), {
    aliases: "colour color",
  }),
  own("draw cage", "plain cage", "cover", path(square, 'stroke-dasharray="6 5"'), {
    value: "optional",
  }),
  own("draw border", "thick border", "cover", path(square, 'stroke-width="8"'), {}),
  own("light", "light in the fog", "light", path("M4 4h52v52H4zM20 20v20h20V20z", filled), {
    ...fog,
    says: "The rest of the grid is in fog, which a correct digit lifts.",
    how: "Drag over the cells that are lit at the start. Drag from a lit one to darken cells again.",
  }),
  own(
    "fog trigger",
    "fog trigger",
    "trigger",
    path("M6 20h16v20H6z") + path("M22 30h14m0-10h18v20H36z", filled),
    {
      ...fog,
      aliases: "reveal",
      says: "Once all of the first cells are placed, the others are lit.",
      how: "Drag over the cells to place, and then over those that they light.",
    },
  ),
  own("regions", "regions", "region", path("M10 10h40v20H30v20H10z"), {
    ...grid,
    aliases: "boxes jigsaw irregular",
    says: "Digits do not repeat in a region.",
    how: "Start in a region, and drag over the cells that are to join it.",
  }),
  own("new region", "new region", "new region", path("M10 10h40v20H30v20H10zM44 38v14m-7-7h14"), {
    ...grid,
    aliases: "boxes jigsaw irregular",
    says: "Digits do not repeat in a region.",
  }),
  own("holes", "holes", "holes", path("M8 8h44v44H8zM22 22l16 16m0-16L22 38"), {
    ...grid,
    says: "A hole is no cell, and holds no digit.",
    how: "Drag over the cells that are to go. Drag from a hole to bring cells back.",
  }),
  own("subgrid", "subgrid", "subgrid", path("M8 8h28v28H8zM24 24h28v28H24z"), {
    ...grid,
    aliases: "samurai gattai overlapping",
    says: "Rows, columns and boxes hold within each subgrid, and nowhere else.",
    how: "Drag from one corner of it to the opposite one.",
  }),
];

/** Givens are typed with the tool that selects. */
export const allTools = (): Tool[] => [
  selectTool,
  ...(state.catalog?.tools.filter(({ is_digit }) => !is_digit) ?? []),
  ...ownTools,
];

export const toolNamed = (wanted: string): Tool | undefined =>
  allTools().find(({ name }) => name === wanted);

export const toolInHand = (): Tool => toolNamed(state.tool) ?? selectTool;

export const toolOf = ({ tool, clue }: Entry): Tool | undefined =>
  toolNamed(tool) ?? toolNamed(clue.clue);

/** The selection stays, so that the tool can make a clue of it. */
export function takeTool({ name }: Tool): void {
  update({
    tool: name,
    chosen: name === selectTool.name ? state.chosen : [],
    typing: undefined,
    firstHalf: undefined,
    notice: undefined,
    options: { ...state.options, lead: undefined },
  });
}

const latelyKey = "nobodyhome.tools";
let lately = attempt(() => localStorage.getItem(latelyKey)?.split(",")) ?? [];

export const usedLately = (): Tool[] => lately.flatMap((name) => toolNamed(name) ?? []);

export function noteUseOf({ name }: Tool): void {
  const most = 8;
  lately = [...new Set([name, ...lately])].slice(0, most);
  attempt(() => localStorage.setItem(latelyKey, lately.join()));
}
