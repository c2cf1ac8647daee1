// Where hexes lie. Positions are in hex widths east and south, and a cell is a hex's place in the world's arrays.
"use strict";

const lattice = (() => {
  const radius = 1 / Math.sqrt(3);
  const [firstCol, firstRow, lastCol, lastRow] = world.cells.range;
  const rows = lastRow - firstRow + 1;
  const [colStep, rowStep] = world.isFlat ? [1.5 * radius, 1] : [1, 1.5 * radius];
  const colOf = (cell) => firstCol + Math.floor(cell / rows);
  const rowOf = (cell) => firstRow + (cell % rows);

  function centre(cell) {
    const col = colOf(cell), row = rowOf(cell);
    return world.isFlat
      ? [radius + col * colStep, 0.5 + row + (col & 1) / 2]
      : [0.5 + col + (row & 1) / 2, radius + row * rowStep];
  }

  /** The cells of the map that touch a box, and a few around them. */
  function cellsIn([left, top, right, bottom]) {
    const cells = [];
    const toCol = Math.min(lastCol, right / colStep + 1), toRow = Math.min(lastRow, bottom / rowStep + 1);
    for (let col = Math.max(firstCol, Math.floor(left / colStep) - 2); col <= toCol; col++) {
      for (let row = Math.max(firstRow, Math.floor(top / rowStep) - 2); row <= toRow; row++) {
        const cell = (col - firstCol) * rows + row - firstRow;
        if (world.cells.colourOf[cell] >= 0) cells.push(cell);
      }
    }
    return cells;
  }

  /** Undefined off the map. */
  function cellAt(x, y) {
    const distance = (cell) => Math.hypot(centre(cell)[0] - x, centre(cell)[1] - y);
    return cellsIn([x, y, x, y]).filter((cell) => distance(cell) <= radius).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** For a label such as "012-034", or "12-34". Undefined when the map has no such hex. */
  function find(label) {
    const [, col, row] = (/^(\d+)-(\d+)$/.exec(label) ?? []).map(Number);
    const cell = (col - firstCol) * rows + row - firstRow;
    return row >= firstRow && row <= lastRow && world.cells.colourOf[cell] >= 0 ? cell : undefined;
  }

  const label = (cell) => [colOf(cell), rowOf(cell)].map((part) => String(part).padStart(3, "0")).join("-");
  return {centre, cellsIn, cellAt, find, label};
})();
