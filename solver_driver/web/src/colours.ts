/** For marks, shades, drawings and looks. They are numbered from 1, so the order must stay. */
export const colours = [
  ["grey", "#9A9A9A"],
  ["black", "#303030"],
  ["brown", "#A0693C"],
  ["green", "#48B860"],
  ["purple", "#B45FD8"],
  ["red", "#E5484D"],
  ["orange", "#F29324"],
  ["yellow", "#EFCF26"],
  ["blue", "#3C9BE8"],
] as const;

export const colourNumbered = (number: number): string => (colours[number - 1] ?? colours[0])[1];

/** Pale, so that digits can be read on it. */
export const shadeOf = (colour: string): string => `${colour}60`;
