// The names on the map. Each zoom places them once for the whole world, so that tiles agree and none overlap.
"use strict";

const captions = (() => {
  const {style} = world;
  const family = getComputedStyle(document.body).fontFamily;
  const ruler = document.createElement("canvas").getContext("2d");
  const widths = [];
  const placedAt = new Map();

  function setLettering(context, lettering) {
    context.font = `${lettering.isItalic ? "italic " : ""}${lettering.isBold ? "bold " : ""}${lettering.pixels}px ${family}`;
    context.letterSpacing = `${lettering.spacing}px`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = lettering.colour;
  }

  /** The small squares that a turned line of text covers. */
  function squaresUnder(x, y, width, height, angle) {
    const side = 6, squares = [];
    for (let along = -width / 2 - 2; along < width / 2 + side; along += side) {
      for (const across of [-0.4 * height, 0, 0.4 * height]) {
        const col = Math.floor((x + along * Math.cos(angle) - across * Math.sin(angle)) / side);
        const row = Math.floor((y + along * Math.sin(angle) + across * Math.cos(angle)) / side);
        squares.push(col * 1e6 + row);
      }
    }
    return squares;
  }

  function place(zoom) {
    const taken = new Set(), placed = [];
    let current;
    world.captions.forEach(([text, at, kind, from, until, angle], index) => {
      if (zoom < from || zoom >= until) return;
      const lettering = style.letterings[kind];
      if (lettering !== current) setLettering(ruler, current = lettering);
      const width = widths[index] ??= ruler.measureText(text).width;
      const dot = zoom < style.sitesFrom ? lettering.dot : 0;
      const drop = lettering.dot && (dot || zoom * style.landmarkSize / 2) + lettering.pixels * 0.55;
      const x = at[0] * zoom, y = at[1] * zoom + drop;
      const squares = squaresUnder(x, y, width, lettering.pixels, angle);
      if (dot) squares.push(...squaresUnder(x, y - drop, dot, dot, 0));
      if (squares.some((square) => taken.has(square))) return;
      for (const square of squares) taken.add(square);
      placed.push({text, lettering, x, y, angle, dot, drop, reach: width / 2 + 20});
    });
    return placed;
  }

  function draw(context, {text, lettering, x, y, angle, dot, drop}) {
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    setLettering(context, lettering);
    context.strokeStyle = `${style.paper}c0`;
    context.lineWidth = 3;
    if (lettering.hasHalo) context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    if (dot) {
      context.beginPath();
      context.arc(0, -drop, dot, 0, 2 * Math.PI);
      context.stroke();
      context.fill();
    }
    context.restore();
  }

  function paint(context, box, zoom) {
    if (!placedAt.has(zoom)) placedAt.set(zoom, place(zoom));
    const [left, top, right, bottom] = box.map((side) => side * zoom);
    for (const it of placedAt.get(zoom)) {
      if (it.x + it.reach > left && it.x - it.reach < right && it.y + it.reach > top && it.y - it.reach < bottom) draw(context, it);
    }
  }

  return {paint, setLettering};
})();
