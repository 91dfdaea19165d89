const board = () => document.getElementById("board");

export const focusBoard = (): void => board()?.focus({ preventScroll: true });

export const isBoardInFocus = (): boolean => document.activeElement === board();

let isLost = true;

/** If a redraw takes away or disables what had the focus, the grid gets it, as soon as there is one. */
export function keepingFocus(redraw: () => void): void {
  const before = document.activeElement;
  redraw();
  if (before?.isConnected === false || before?.matches(":disabled")) isLost = true;
  else if (before !== document.body) isLost = false;
  if (!isLost || !board()) return;
  isLost = false;
  focusBoard();
}
